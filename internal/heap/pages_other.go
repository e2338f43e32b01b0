//go:build !linux

package heap

func preferHugePages(_, _ uintptr, _ bool) {}
