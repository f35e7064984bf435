import { Retry, Review } from '../review/review.tsx';
import { Course } from './course.tsx';
import { Drills } from './drills.tsx';
import { Glossary } from './glossary.tsx';
import { Lesson } from './lesson.tsx';
import { Practice, Skills } from './practice.tsx';

/** The screens of the course, by the name that a route calls each. */
export const LEARN_SCREENS = {
  course: Course,
  lesson: Lesson,
  drills: Drills,
  glossary: Glossary,
  practice: Practice,
  skills: Skills,
  review: Review,
  retry: Retry,
};
