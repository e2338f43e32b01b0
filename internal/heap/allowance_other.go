//go:build !linux

package heap

// allowance is unknown on systems that swap without a fixed bound.
func allowance() (bytes uint64, by string) { return 0, "" }
