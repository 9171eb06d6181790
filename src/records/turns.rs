//! Letting several threads act one after another, in the order of their numbers.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Failure;

pub(super) struct Turns<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    shared: T,
    /// The number whose turn it is, or `None` once a turn has failed or a thread has panicked.
    turn: Option<u64>,
    failure: Option<Failure>,
}

/// A panic is dealt with by [`Turns::guard`], so a poisoned lock tells nothing new.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Turns<T> {
    pub(super) fn new(shared: T) -> Turns<T> {
        Turns { state: Mutex::new(State { shared, turn: Some(0), failure: None }), changed: Condvar::new() }
    }

    /// Waits for the turn of `number`, acts, and keeps the turn. Says whether the run goes on.
    pub(super) fn during(&self, number: u64, act: impl FnOnce(&mut T) -> Result<(), Failure>) -> bool {
        self.act(number, number, act)
    }

    /// The same, and then passes the turn on.
    pub(super) fn finish(&self, number: u64, act: impl FnOnce(&mut T) -> Result<(), Failure>) -> bool {
        self.act(number, number + 1, act)
    }

    fn act(&self, number: u64, next: u64, act: impl FnOnce(&mut T) -> Result<(), Failure>) -> bool {
        let is_early = |state: &mut State<T>| state.turn.is_some_and(|turn| turn != number);
        let mut state = self.changed.wait_while(lock(&self.state), is_early).unwrap_or_else(PoisonError::into_inner);
        if state.turn.is_some() {
            state.failure = act(&mut state.shared).err();
            state.turn = state.failure.is_none().then_some(next);
        }
        self.changed.notify_all();
        state.turn.is_some()
    }

    /// Each thread holds one of these. If the thread panics, no other waits for a turn that would never come.
    pub(super) fn guard(&self) -> impl Drop {
        struct Guard<'a, T>(&'a Turns<T>);
        impl<T> Drop for Guard<'_, T> {
            fn drop(&mut self) {
                if thread::panicking() {
                    lock(&self.0.state).turn = None;
                    self.0.changed.notify_all();
                }
            }
        }
        Guard(self)
    }

    pub(super) fn into_inner(self) -> (T, Result<(), Failure>) {
        let State { shared, failure, .. } = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        (shared, failure.map_or(Ok(()), Err))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_one_thread_releases_the_others() {
        let turns = Turns::new(0);
        thread::scope(|scope| {
            let act = |acted: &mut u32| {
                *acted += 1;
                Ok(())
            };
            let turns = &turns;
            let waiting = scope.spawn(move || turns.finish(1, act));
            let panicking = scope.spawn(|| {
                let _guard = turns.guard();
                panic!("before its turn");
            });
            assert!(panicking.join().is_err());
            assert!(!waiting.join().unwrap());
        });
        assert_eq!(turns.into_inner().0, 0);
    }
}
