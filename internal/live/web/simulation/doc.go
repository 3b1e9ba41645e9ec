// Package simulation tests that no score is lost between phones and the server.
//
// Its tests play seeded days. The umpire's own scripts run in a JavaScript interpreter, against the real server
// on SQLite, while a random schedule taps, loses requests, restores backups and edits the draw. The guarantees at
// the top of static/umpire/sync.js are checked after every step. To play more days than the usual few hundred:
//
//	go test ./internal/live/web/simulation -run TestNoDay -days 10000 -timeout 1h
//
// A failure names its seed, and -seed N -days 1 plays that day again.
package simulation
