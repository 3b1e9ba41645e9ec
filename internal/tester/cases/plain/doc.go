// Package plain has the games as they are usually first written: arrays, loops and
// no cleverness. Each model is right as it stands, and has a few steps that can be
// replaced. A case of the catalogue replaces one, so that its source shows the
// mistake and nothing else. Nothing outside the catalogue rules by these models.
package plain

import "embed"

// Source holds the models, for an export of the catalogue.
//
//go:embed *.go
var Source embed.FS
