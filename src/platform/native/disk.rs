//! Storage as files in the user's data folder, accessed on a background thread.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::{data_folder::data_folder, system::random_seed};
use crate::platform::{
    backend::{
        Precondition, StorageBackend, StorageEntries, StorageRequest, StorageResponse,
        StorageWrite, WriteOp, WriteResult,
    },
    waker::wake,
};

/// About a frame's work to parse.
const ENTRIES_PER_PART: usize = 1000;

pub struct DiskStorage {
    home: PathBuf,
    requests: Sender<StorageRequest>,
    /// The mutex only makes the receiver `Sync`, as a Bevy resource must be.
    responses: Mutex<Receiver<StorageResponse>>,
}

pub fn open_storage() -> Box<dyn StorageBackend> {
    DiskStorage::new(data_folder())
}

impl DiskStorage {
    pub fn new(home: PathBuf) -> Box<Self> {
        let (requests, queue) = mpsc::channel();
        let (responder, responses) = mpsc::channel();
        let folder = home.clone();
        thread::spawn(move || {
            let respond = |response| {
                let _nobody_listens = responder.send(response);
                wake();
            };
            for request in queue {
                respond(handle_request(&folder, request, respond));
            }
        });
        Box::new(Self { home, requests, responses: responses.into() })
    }
}

impl StorageBackend for DiskStorage {
    fn read_now(&self, path: &str) -> StorageEntries {
        read_entries(&self.home, &keys_at(&self.home, path).unwrap_or_default())
    }

    fn send(&mut self, request: StorageRequest) {
        // Cannot fail: the thread runs until `self` is dropped.
        let _ = self.requests.send(request);
    }

    fn poll(&mut self) -> Option<StorageResponse> {
        self.responses.get_mut().ok()?.try_recv().ok()
    }

    fn wait(&mut self) -> Option<StorageResponse> {
        self.responses.get_mut().ok()?.recv().ok()
    }
}

fn handle_request(
    home: &Path,
    request: StorageRequest,
    send_part: impl Fn(StorageResponse),
) -> StorageResponse {
    let describe = |error: io::Error| format!("{}: {error}", home.display());
    match request {
        StorageRequest::Write(writes) => {
            let mut receipts = Vec::new();
            let mut runs = writes.chunk_by(|a, b| folder_of_key(&a.key) == folder_of_key(&b.key));
            let applied = runs.try_for_each(|run| apply_writes(home, run, &mut receipts));
            let failure = applied.err().map(describe);
            StorageResponse::Written { receipts, failure }
        }
        StorageRequest::Read(paths) => {
            let keys: io::Result<Vec<_>> = paths.iter().map(|it| keys_at(home, it)).collect();
            let entries = keys.map(|keys| read_in_parts(home, &keys.concat(), send_part));
            StorageResponse::Read(entries.map_err(describe))
        }
    }
}

/// Syncs their folder only once, which makes a large restore several times as fast. A write gets
/// its receipt after that.
fn apply_writes(
    home: &Path,
    writes: &[StorageWrite],
    receipts: &mut Vec<WriteResult>,
) -> io::Result<()> {
    let mut unsynced = HashSet::new();
    let mut results = Vec::new();
    let applied = writes.iter().try_for_each(|write| {
        apply_write(home, write, &mut unsynced).map(|result| results.push(result))
    });
    unsynced.iter().try_for_each(|folder| sync_folder(folder))?;
    receipts.append(&mut results);
    applied
}

/// Adds to `unsynced` the folder that the caller has to sync.
fn apply_write(
    home: &Path,
    StorageWrite { key, precondition, op }: &StorageWrite,
    unsynced: &mut HashSet<PathBuf>,
) -> io::Result<WriteResult> {
    create_folder(home)?;
    // Hold the lock until return, so that no other window writes between the check and the write.
    let lock = File::create(home.join("lock"))?;
    let _where_the_file_system_has_locks = lock.lock();

    let path = path_of(home, key);
    if let Precondition::Exactly(expected) = precondition {
        let found = read_text(&path);
        if found != *expected {
            return Ok(WriteResult::Conflict(found));
        }
    }
    match op {
        WriteOp::Put(text) => _ = unsynced.insert(write_atomically(&path, text)?),
        WriteOp::Remove => fs::remove_file(path)?,
        WriteOp::Quarantine => {
            create_folder(&home.join("damaged"))?;
            let target = format!("damaged/{}-{:08x}", key.replace('/', "-"), random_seed() as u32);
            fs::rename(path, path_of(home, &target))?;
            unsynced.insert(home.join("damaged"));
        }
    }
    Ok(WriteResult::Done)
}

fn folder_of_key(key: &str) -> Option<&Path> {
    Path::new(key).parent()
}

fn path_of(home: &Path, key: &str) -> PathBuf {
    home.join(format!("{key}.json"))
}

/// Writes a temporary file and renames it, so that a crash leaves either the old or the new text.
/// Keeps an existing file's permissions, and follows symbolic links. Returns the folder to sync.
fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = folder_of(path);
    create_folder(folder)?;
    let file = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().write_all(contents.as_ref())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(folder.into())
}

/// Replaces an existing file atomically. A new file is written directly, so that it gets the usual
/// permissions and not the private ones of a temporary file.
pub fn write_export(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    if path.is_file() {
        sync_folder(&write_atomically(path, contents)?)
    } else {
        fs::write(path, contents)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder(folder_of(folder))
}

/// A new file name survives a power cut only once its folder is synced. Windows cannot do this.
fn sync_folder(folder: &Path) -> io::Result<()> {
    match if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) } {
        // Some network and FUSE file systems cannot sync a folder either.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}

/// An unreadable file gives an empty text, so that it is quarantined as damaged.
fn read_text(path: &Path) -> Option<String> {
    path.is_file().then(|| fs::read_to_string(path)).and_then(|text| match text {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        text => Some(text.unwrap_or_default()),
    })
}

/// Returns the last part.
fn read_in_parts(
    home: &Path,
    mut keys: &[String],
    send_part: impl Fn(StorageResponse),
) -> StorageEntries {
    while keys.len() > ENTRIES_PER_PART {
        let (part, rest) = keys.split_at(ENTRIES_PER_PART);
        let entries = read_entries(home, part);
        send_part(StorageResponse::ReadPart { entries, remaining: rest.len() });
        keys = rest;
    }
    read_entries(home, keys)
}

/// A key without a file is left out.
fn read_entries(home: &Path, keys: &[String]) -> StorageEntries {
    keys.iter().filter_map(|key| Some((key.clone(), read_text(&path_of(home, key))?))).collect()
}

fn keys_at(home: &Path, path: &str) -> io::Result<Vec<String>> {
    if !path.ends_with('/') {
        return Ok(vec![path.into()]);
    }
    let files = match fs::read_dir(home.join(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        files => files?.collect::<io::Result<Vec<_>>>()?,
    };
    let key_of = |file: fs::DirEntry| {
        Some(format!("{path}{}", file.file_name().to_str()?.strip_suffix(".json")?))
    };
    Ok(files.into_iter().filter_map(key_of).collect())
}
