/** The screens of the course, by the name that a route calls each. */
export const LEARN_SCREENS = {};
