//! The lessons, which are fetched when they are first needed.

use ninefold_course::{Course, Lesson};

#[derive(Debug, Default)]
pub enum Download {
    #[default]
    NotStarted,
    Running,
    Failed,
    Done(Course),
}

impl Download {
    pub fn lessons(&self) -> &[Lesson] {
        if let Self::Done(course) = self { &course.lessons } else { &[] }
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons().iter().find(|lesson| lesson.id == id)
    }
}
