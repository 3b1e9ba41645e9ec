//go:build !purego

package scan

// forEachProcessor runs a check with each set of vector instructions that this processor has.
func forEachProcessor(check func(name string)) {
	defer func(had bool) { hasAVX512 = had }(hasAVX512)
	if hasAVX512 {
		check("AVX-512")
	}
	hasAVX512 = false
	check("AVX2")
}
