package cli

import (
	"os"
	"runtime/debug"
)

// setGCPercent gives way to the user's own GOGC.
func setGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// paceCollector suits the garbage collector to a bulk run. One that streams makes much garbage and keeps
// little, so it collects seldom. One that holds records or an index in memory collects often.
func paceCollector(holdsMuch bool) {
	if holdsMuch {
		setGCPercent(50)
	} else {
		setGCPercent(200)
	}
}
