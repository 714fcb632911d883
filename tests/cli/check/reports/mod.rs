//! `check --reports`: a folder of feedback and marks that lasts a whole term.

mod feedback_files;
mod marking_again;
mod older_folders;
mod recovery;
mod settled_marks;
