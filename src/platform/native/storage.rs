//! Storage as files in the user's data folder, worked on a thread of its own.

use std::{
    env, fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use crate::platform::{Job, News, Removal, fresh_seed, wake};

/// Dropping it waits for what has yet to be written.
pub struct Storage {
    home: PathBuf,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    /// The mutex only makes it `Sync`, which a Bevy resource has to be.
    news: Mutex<Receiver<News>>,
}

impl Storage {
    pub fn open() -> Self {
        let chosen =
            env::var_os("ALQUERQUE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || {
            directories::ProjectDirs::from("", "", "alquerque")
                .map(|folders| folders.data_dir().into())
        };
        Self::at(chosen.or_else(usual).unwrap_or_else(|| ".alquerque".into()))
    }

    pub fn at(home: PathBuf) -> Self {
        let ((jobs, queue), (report, news), folder) =
            (mpsc::channel(), mpsc::channel(), home.clone());
        let thread = thread::spawn(move || {
            for job in queue {
                let failed =
                    |error| Some(News::Failed(format!("{error}, in {}", folder.display())));
                if let Some(news) = carry_out(&folder, job).unwrap_or_else(failed) {
                    let _ = report.send(news);
                    wake();
                }
            }
        });
        Self { home, worker: Some((jobs, thread)), news: news.into() }
    }

    /// The settings and the games in progress, which are few and are needed for the first frame.
    pub fn first_look(&self) -> Vec<(String, String)> {
        ["", "playing"].into_iter().flat_map(|folder| list(&self.home, folder)).collect()
    }

    pub fn send(&mut self, job: Job) {
        if let Some((jobs, _)) = &self.worker {
            // The thread ends only when this is dropped.
            let _ = jobs.send(job);
        }
    }

    pub fn poll(&mut self) -> Option<News> {
        self.news.get_mut().ok()?.try_recv().ok()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn path_of(home: &Path, key: &str) -> PathBuf {
    home.join(format!("{key}.json"))
}

fn carry_out(home: &Path, job: Job) -> io::Result<Option<News>> {
    match job {
        Job::Change { write, remove } => {
            write.iter().try_for_each(|(key, text)| write_whole(&path_of(home, key), text))?;
            for Removal { key, unchanged_from } in remove {
                let path = path_of(home, &key);
                if unchanged_from
                    .is_none_or(|text| fs::read(&path).is_ok_and(|now| now == text.as_bytes()))
                {
                    fs::remove_file(path).or_else(ignore_missing)?;
                }
            }
        }
        Job::SetAside(key) => {
            fs::create_dir_all(home.join("damaged"))?;
            let aside = format!("damaged/{}-{:08x}", key.replace('/', "-"), fresh_seed() as u32);
            fs::rename(path_of(home, &key), path_of(home, &aside)).or_else(ignore_missing)?;
        }
        Job::List(folders) => {
            return Ok(Some(News::Listed(
                folders.into_iter().flat_map(|folder| list(home, folder)).collect(),
            )));
        }
    }
    Ok(None)
}

fn ignore_missing(error: io::Error) -> io::Result<()> {
    if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) }
}

/// Writes beside the file and then renames, so that a crash leaves the old text or the new.
pub(super) fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A file that cannot be read is listed as empty, and so comes to be set aside.
fn list(home: &Path, folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(home.join(folder)).into_iter().flatten().flatten();
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let key =
            format!("{folder}/{}", name.strip_suffix(".json")?).trim_start_matches('/').to_owned();
        match fs::read_to_string(entry.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            text => Some((key, text.unwrap_or_default())),
        }
    };
    entries.filter_map(read).collect()
}
