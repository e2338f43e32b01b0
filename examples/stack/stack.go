package main

import "sync/atomic"

// A stack is a lock-free list. It knows nothing of tracing.
type stack struct {
	top   atomic.Pointer[cell]
	racy  bool   // pop overwrites the top without looking whether it has changed
	pause func() // runs between pop's read and its write, where a goroutine may lose its turn
}

type cell struct {
	value int
	below *cell
}

func (s *stack) push(value int) {
	for c := (&cell{value: value}); ; {
		if c.below = s.top.Load(); s.top.CompareAndSwap(c.below, c) {
			return
		}
	}
}

func (s *stack) pop() (value int, ok bool) {
	for {
		top := s.top.Load()
		if top == nil {
			return 0, false
		}
		s.pause()
		if s.racy {
			s.top.Store(top.below)
			return top.value, true
		}
		if s.top.CompareAndSwap(top, top.below) {
			return top.value, true
		}
	}
}
