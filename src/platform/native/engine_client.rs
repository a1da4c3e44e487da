//! Runs the engine on a thread of its own.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    engine::{Budget, Engine, EngineError, Reply, Request, SearchHost},
    platform::waker::wake,
    rules::Game,
};

/// How long the thread builds endgame tables before it looks for a request again.
const BUILD_SLICE: Duration = Duration::from_millis(1);

/// Has at most one pending request. Dropping the client stops the thread without waiting for it.
#[derive(Default)]
pub struct EngineClient {
    jobs: Option<Sender<EngineJob>>,
    pending: Option<PendingReply>,
}

struct EngineJob {
    request: Request,
    asked: Instant,
    cancelled: Arc<AtomicBool>,
    reply_to: Sender<Reply>,
}

struct PendingReply {
    id: u64,
    cancelled: Arc<AtomicBool>,
    /// The mutex only makes the receiver `Sync`, as a Bevy resource must be.
    reply: Mutex<Receiver<Reply>>,
}

impl EngineClient {
    /// Sends a request, and cancels any pending one.
    pub fn send(&mut self, request: Request) {
        let (reply_to, reply) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        self.pending = Some(PendingReply {
            id: request.id,
            cancelled: cancelled.clone(),
            reply: reply.into(),
        });
        let job = EngineJob { request, asked: Instant::now(), cancelled, reply_to };
        // If the thread has died the job is dropped here, which `poll` reports.
        let _ = self.jobs.get_or_insert_with(start_thread).send(job);
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }

    pub fn poll(&mut self) -> Option<Reply> {
        let pending = self.pending.as_mut()?;
        let reply = match pending.reply.get_mut().ok()?.try_recv() {
            Ok(reply) => reply,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => {
                self.jobs = None;
                Reply { id: pending.id, answer: Err(EngineError::ThreadStopped), millis: 0 }
            }
        };
        self.pending = None;
        Some(reply)
    }
}

fn start_thread() -> Sender<EngineJob> {
    let (jobs, queue) = mpsc::channel::<EngineJob>();
    // A thread that fails to start drops the queue, so `poll` reports it as stopped.
    let _ = thread::Builder::new().name("engine".into()).spawn(move || {
        // The app sleeps while it waits for a reply, so wake it even if this thread panics.
        let _last_word = WakeOnDrop;
        let mut engine = Engine::default();
        let mut last_game = None;
        while let Some(job) = next_job(&queue, &mut engine, last_game.as_ref()) {
            if job.reply_to.send(engine.answer(&job.request, &job)).is_ok() {
                wake();
            }
            last_game = job.request.game.replay().ok();
        }
    });
    jobs
}

/// Waits for a job, and meanwhile builds the game's endgame tables. `None` once the client is gone.
fn next_job(
    queue: &Receiver<EngineJob>,
    engine: &mut Engine,
    game: Option<&Game>,
) -> Option<EngineJob> {
    loop {
        match queue.try_recv() {
            Err(TryRecvError::Empty) => {}
            received => return received.ok(),
        }
        if game.is_none_or(|game| engine.prepare(game, Budget::time(BUILD_SLICE, &Instant::now())))
        {
            return queue.recv().ok();
        }
    }
}

struct WakeOnDrop;

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        wake();
    }
}

impl SearchHost for EngineJob {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl Drop for PendingReply {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
