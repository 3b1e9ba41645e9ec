package eventlog

import "github.com/referee/referee/ruling"

// A foulWaiver is a game in which play may go on past a foul that nobody called. A stored log needs
// this when one of its moves was legal when it was played, and a later release rules it a foul.
type foulWaiver interface{ WaiveFoul() bool }

// push plays a step, and returns the game's spelling of it.
func (l *Log) push(step Step) (kept string, err error) {
	step.Event, err = l.game.Play(step.Event)
	if err != nil {
		return "", err
	}
	l.line = append(l.line, step)
	return step.Event, nil
}

// pushKept plays a step of a line that has been accepted before.
func (l *Log) pushKept(step Step) error {
	_, err := l.push(step)
	if waiver, can := l.game.(foulWaiver); err != nil && can && waiver.WaiveFoul() {
		_, err = l.push(step)
	}
	return err
}

func (l *Log) pop() Step {
	last := l.line[len(l.line)-1]
	l.game.Undo()
	l.line = l.line[:len(l.line)-1]
	return last
}

// catchUp brings the game into line with the chain. It undoes steps back to where the two differ, and then
// plays the chain's. It stops with an error at a step that the game refuses.
func (l *Log) catchUp() error {
	shared, seq := 0, l.chain[0].next
	for shared < len(l.line) && l.line[shared].Seq == seq && l.line[shared].Event == l.chain[seq].event {
		l.line[shared] = l.chain.step(seq)
		shared, seq = shared+1, l.chain[seq].next
	}
	for len(l.line) > shared {
		l.pop()
	}
	for ; seq != 0; seq = l.chain[seq].next {
		step := l.chain.step(seq)
		if err := l.pushKept(step); err != nil {
			fault := ruling.FaultOf(err)
			fault.Code, fault.Event, fault.Text = BadCorrection, seq, step.Event
			return &fault
		}
	}
	return nil
}

// goBack returns the game to the chain's line after a trial. It cannot fail, since that line was played before.
func (l *Log) goBack() {
	if err := l.catchUp(); err != nil {
		panic("eventlog: the game refuses a line that it accepted: " + err.Error())
	}
}

// checkSpelling refuses steps that are not spelt as a log keeps them. A move in SAN, for one,
// could come to mean another move after a later correction.
func (l *Log) checkSpelling() error {
	for _, step := range l.line {
		if written := l.chain[step.Seq].event; written != step.Event {
			return ruling.Errorf(ruling.Syntax, "a log keeps %q as %q", written, step.Event)
		}
	}
	return nil
}
