//go:build !amd64 || purego

package scan

func forEachProcessor(check func(name string)) { check("portable") }
