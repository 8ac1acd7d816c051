/** The exit status after each signal that ends the program: 128 plus its number. */
export const STATUS_AFTER = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
