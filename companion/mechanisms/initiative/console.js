/** @type {ConsoleModule<"initiative">} */
export default () => ({ initiative: true });
