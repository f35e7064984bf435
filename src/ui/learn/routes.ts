import { Course } from './course.tsx';
import { Drills } from './drills.tsx';
import { Glossary } from './glossary.tsx';
import { Lesson } from './lesson.tsx';

/** The screens of the course, by the name that a route calls each. */
export const LEARN_SCREENS = { course: Course, lesson: Lesson, drills: Drills, glossary: Glossary };
