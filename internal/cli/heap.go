package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// setGCPercent gives way to the user's own GOGC.
func setGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// leastGrowth is how far a bulk run's heap may grow between collections, however small it is.
const leastGrowth = 16 << 20

var pacing sync.Once

// paceCollector lets the heap grow by a percentage, or by leastGrowth if that is more.
func paceCollector(percent int) { pacing.Do(func() { setPace(percent) }) }

// setPace runs again after each collection.
func setPace(percent int) {
	const goMinimum = 4 << 20 // the heap that Go reckons with while it has less
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	setGCPercent(max(percent, int(100*leastGrowth/max(live[0].Value.Uint64(), goMinimum))))
	runtime.AddCleanup(new([64]byte), setPace, percent)
}
