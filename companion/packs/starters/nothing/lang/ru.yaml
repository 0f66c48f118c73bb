machine_written: true
name: Новая игра
outcomes: {miss: Провал, weak: Частичный успех, strong: Полный успех}
