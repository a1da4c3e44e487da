//! The whole game short of its window: orders go in, and what is shown and stored is checked.

mod annotations;
mod announcements;
mod backups;
mod boards;
mod by_link;
mod captions;
mod chaos;
mod clocks;
mod coach;
mod journey;
mod lessons;
mod library;
mod matches;
mod medium;
mod newcomers;
mod orientation;
mod progress;
mod puzzles;
mod ratings;
mod results;
mod reviews;
mod storage_faults;
mod studies;
mod two_players;
mod versions;
mod window;
