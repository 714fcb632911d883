//! `check --reports`: a folder of feedback and marks that lasts a whole term.

mod conditions;
mod feedback_files;
mod marking_again;
mod new_hand_ins;
mod older_folders;
mod older_names;
mod recovery;
mod settled_marks;
