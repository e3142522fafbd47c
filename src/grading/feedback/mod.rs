//! What goes back to the students and to the gradebook once a class has been marked.
//!
//! | file | makes |
//! |---|---|
//! | `student_page` | one student's page, with each wrong field explained |
//! | `class_page` | the teacher's overview |
//! | `grades` | `grades.csv` |
//! | `roster` | reads a class list, and finds its column of student numbers |
//! | `roll_call` | says whose answer is missing, doubled or unexpected |

mod class_page;
mod grades;
mod messages;
mod page;
pub mod roll_call;
pub mod roster;
mod student_page;

pub use class_page::class_page;
pub use grades::grades_csv;
pub use page::{feedback_document, is_feedback_page};
pub use student_page::student_page;
