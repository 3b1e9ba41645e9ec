// Package variant holds the rules of the seven chess variants that Lichess plays.
//
// It is shaped like package chess, whose squares, pieces, moves and notation it uses. It has its own [Position],
// which may have any number of kings.
//
// Every refusal is a *[ruling.Fault], with a code of this package or of package chess.
package variant
