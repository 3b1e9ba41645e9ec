package child

import (
	"sync"
	"time"
)

// A watchdog enforces the time limit of one exchange after another. Setting a timer for each would cost
// more than a quick exchange does, so the timer is moved only to make it earlier, or when it fires too soon.
type watchdog struct {
	send  func(text string)
	abort func()

	mutex sync.Mutex
	timer *time.Timer
	// deadline is zero between exchanges, and firesAt is zero while the timer is not set.
	deadline, firesAt time.Time
	reminder          Reminder
	// wait is the length of the latest wait.
	wait              time.Duration
	reminded, expired bool
}

func (w *watchdog) start(limit time.Duration, reminder Reminder) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.reminder, w.reminded, w.wait = reminder, false, limit
	w.setDeadline(time.Now().Add(limit))
}

// stop ends the exchange, and says what the watchdog did during it.
func (w *watchdog) stop() (reminded, expired bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.deadline = time.Time{}
	return w.reminded, w.expired
}

// setDeadline makes sure that the timer fires by the deadline. The caller holds the mutex.
func (w *watchdog) setDeadline(deadline time.Time) {
	w.deadline = deadline
	if !w.firesAt.IsZero() && !deadline.Before(w.firesAt) {
		return
	}
	w.firesAt = deadline
	if w.timer == nil {
		w.timer = time.AfterFunc(time.Until(deadline), w.fire)
	} else {
		w.timer.Reset(time.Until(deadline))
	}
}

func (w *watchdog) fire() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.firesAt = time.Time{}
	switch now := time.Now(); {
	case w.deadline.IsZero():
	case now.Before(w.deadline):
		w.setDeadline(w.deadline)
	case w.reminder.Text != "" && !w.reminded:
		w.reminded, w.wait = true, w.reminder.Wait
		w.setDeadline(now.Add(w.reminder.Wait))
		go w.send(w.reminder.Text) // it blocks if the program has stopped reading
	default:
		w.expired = true
		w.abort()
	}
}

func (w *watchdog) close() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.timer != nil {
		w.timer.Stop()
	}
}

// Waited returns how long the answer was waited for, after an exchange has failed with [ErrTimeout].
func (p *Process) Waited() time.Duration {
	p.watchdog.mutex.Lock()
	defer p.watchdog.mutex.Unlock()
	return p.watchdog.wait
}
