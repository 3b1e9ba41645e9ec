package rallylog

import "github.com/referee/referee/racket"

// A rallyWalker reads the rows of one match.
type rallyWalker struct {
	scoring
	log *Match
	// rows are the log's rallies, or a copy that a repair has renumbered.
	rows []rally
	at   int
	// afterJump is the row that follows the latest one whose score was taken as it is written.
	afterJump int
	// wrong is the field of the row at which the walk stopped.
	wrong field
	// inGame is set after a rally that leaves an ordinary game of tennis going on.
	inGame bool
	// adoptServer takes the next row's word for who serves.
	adoptServer bool
	// ignoreServer stops the server being checked until the game ends.
	ignoreServer bool
	// unconfirmed is the walk before the latest deciding point whose row would fit either winner.
	unconfirmed *rallyWalker
	wrongMarks  *wrongMark
}

func (w *rallyWalker) Walk() bool {
	for from := w.at; w.at < len(w.rows); {
		row := &w.rows[w.at]
		if w.at == from || !w.continuesGame(row) {
			w.wrong = w.check(row)
			if w.wrong != noField {
				return true
			}
			w.noteDecidingPoint(row)
		}
		w.checkMarks(row)
		w.take(row, row.winner.side())
	}
	return false
}

// continuesGame is a quick way to accept most rows of tennis, once the row above has passed
// the whole check: nothing but the points has changed, and they have not ended the game.
func (w *rallyWalker) continuesGame(row *rally) bool {
	above, winner := &w.rows[w.at-1], row.winner.side()
	return w.inGame && row.winner.isSide() && !row.broken && row.gameWinner == blank && row.setWinner == blank &&
		row.server == above.server && row.set == above.set && row.game == above.game &&
		row.games == above.games && row.sets == above.sets &&
		w.match.AtStake(winner) == racket.PointWon && row.points.is(tennisScore(raised(w.match.Points(), winner, true)))
}

// check returns the first field of the next row that disagrees with the rules, or noField.
func (w *rallyWalker) check(row *rally) field {
	switch {
	case row.broken || w.match.Over():
		return wholeRow
	case !row.winner.isSide():
		return winnerField
	}
	if w.adoptServer && row.server.isSide() {
		w.setServer(row.server.side())
		w.adoptServer = false
	}
	e := w.log.preview(&w.match, row.winner.side())
	if wrong := e.against(row); wrong != 0 {
		return wrong.first()
	}
	if !w.ignoreServer && !w.hasServerOf(row) {
		return serverField
	}
	return noField
}

func (w *rallyWalker) hasServerOf(row *rally) bool {
	return row.server == blank || row.server == named(w.match.Server())
}

// fits reports whether all but the row's winner and server would be right if a side won it.
func (w *rallyWalker) fits(row *rally, winner racket.Side) bool {
	e := w.log.preview(&w.match, winner)
	return e.against(row) == 0
}

// winnerByScore returns the only side that fits the row, or blank.
func (w *rallyWalker) winnerByScore(row *rally) sideCell {
	if row.broken {
		return blank
	}
	return onlySide(func(side racket.Side) bool { return w.fits(row, side) })
}

// take scores the row's rally for winner, and moves on.
func (w *rallyWalker) take(row *rally, winner racket.Side) {
	kind := racket.Rally
	if row.ace && winner == w.match.Server() {
		kind = racket.Ace
	} else if row.doubleFault && winner != w.match.Server() {
		kind = racket.DoubleFault
	}
	w.at++
	progress := w.rally(winner, kind)
	if w.extent == withSteps {
		w.lastStep.Line, w.lastStep.ServeKnown = row.line, row.serveKnown
	}
	w.inGame = progress == racket.PointWon && w.log.sport.HasSets() && !w.match.InTiebreak() && !w.log.serverFirst
	if progress >= racket.GameWon {
		w.beginGame()
	}
}

func (w *rallyWalker) beginGame() {
	w.gameStart, w.ignoreServer, w.adoptServer = w.match, false, w.log.anyOpener
}

// Distance counts the rows. Of two walks that get as far, it prefers one that finishes the match.
// If two rows in turn are faulty, it prefers the walk that took its score from the first.
func (w *rallyWalker) Distance() int {
	done := w.at == len(w.rows)
	if done && w.match.Over() || !done && w.at == w.afterJump {
		return 2*w.at + 1
	}
	return 2 * w.at
}
