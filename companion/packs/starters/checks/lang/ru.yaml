machine_written: true
name: Проверки против сложности
outcomes:
  failure: {name: Провал, text: "Ведущий говорит, что пошло не так."}
  success: Успех
stats: {strength: Сила, agility: Ловкость, mind: Разум, presence: Обаяние}
tracks: {hp: Здоровье, xp: Опыт}
texts: {down: "Вы лежите, пока вам не помогут."}
mechanisms:
  checks:
    skills: {athletics: Атлетика, fighting: Бой, medicine: Медицина, persuasion: Убеждение}
    difficulties:
      easy: {name: Легко}
      tricky: {name: Непросто}
      hard: {name: Трудно}
      heroic: {name: Подвиг}
moves:
  make_a_check:
    name: Пройти проверку
    trigger: Когда вы берётесь за трудное дело и провал что-то изменит.
    outcomes:
      success: Вы справляетесь.
      failure: Не выходит, но это урок. Получите 1 опыта.
  strike:
    name: Ударить
    trigger: Когда вы пытаетесь нанести удар.
    outcomes: {success: Нанесите 1d6 урона., failure: Удар проходит мимо.}
  tend_wounds:
    name: Перевязать раны
    trigger: Когда у вас есть спокойная минута, чтобы кого-то подлатать.
    outcomes: {success: Раненый восстанавливает 1d6 здоровья., failure: "Придётся ждать, пока заживёт само."}
  train:
    name: Тренироваться
    trigger: Когда вы упражняетесь между приключениями.
    text: Потратьте 5 опыта, чтобы повысить характеристику на 1.
