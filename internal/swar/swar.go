// Package swar tests eight bytes at once, in one word. Each test returns marks:
// the top bit of every byte that passes.
package swar

import (
	"encoding/binary"
	"math/bits"
)

const (
	eachByte = 0x0101010101010101
	topBits  = eachByte * 0x80
	lowBits  = eachByte * 0x7f
)

// Load returns the eight bytes at an offset, the first of them lowest.
func Load(text []byte, at int) uint64 { return binary.LittleEndian.Uint64(text[at : at+8]) }

// Equal marks the bytes that are c.
func Equal(word uint64, c byte) uint64 {
	differs := word ^ eachByte*uint64(c)
	return ^(differs&lowBits + lowBits | differs | lowBits)
}

// Below marks the first byte that is less than c, which must be ASCII. Later marks may be false.
func Below(word uint64, c byte) uint64 { return (word - eachByte*uint64(c)) &^ word & topBits }

// NotASCII marks the bytes past 0x7f.
func NotASCII(word uint64) uint64 { return word & topBits }

// First returns the index of the first marked byte, or 8.
func First(marks uint64) int { return bits.TrailingZeros64(marks) >> 3 }

// Pack turns marks into eight bits, the first byte's lowest.
func Pack(marks uint64) uint64 { return marks * 0x0002040810204081 >> 56 }
