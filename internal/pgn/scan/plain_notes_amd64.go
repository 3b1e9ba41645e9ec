//go:build !purego

package scan

func markNotes(text []byte, masks []uint32) {
	if !hasAVX2 || len(masks) == 0 {
		markNotesPortably(text, masks)
		return
	}
	markNotesWithAVX2(text[:len(masks)*maskSize+1], masks)
}

//go:noescape
func markNotesWithAVX2(text []byte, masks []uint32)
