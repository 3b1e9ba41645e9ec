// Package chess holds the rules of standard chess and Chess960.
//
// A [Position] is a value, and is always playable: get one from [Start],
// [ParseFEN], [Setup.Position] or [Position.After]. A [Game] adds the history
// that undo and repetition need. [SAN] is a move as it was written, and a [Move]
// is one that has been found legal in a position.
//
// To keep a whole game, with resignations, flag falls and claims, see package laws.
//
// To make a move that comes from outside, use [Game.Play] for text and
// [Game.PlayMove] for a Move: both check it. [Game.Push], [Position.After] and
// [Position.Apply] trust a Move of the same position. [Game.PushAll] checks and
// plays a whole line.
//
// The methods that a search calls for every node, such as [Position.PieceAt],
// take a pointer and so need a variable. Those that read, write and list moves,
// and FEN, take a value: Start().FEN() works.
//
// Every refusal is a *[ruling.Fault], which has a stable code, the reason in words, and the squares involved.
package chess
