package heap

import (
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// allowance returns the most memory that the process can get, and what sets that limit; or 0 if it is unknown.
func allowance() (bytes uint64, by string) {
	lower := func(limit uint64, name string) {
		if limit < math.MaxInt64 && (bytes == 0 || limit < bytes) {
			bytes, by = limit, name
		}
	}
	var machine syscall.Sysinfo_t
	if syscall.Sysinfo(&machine) == nil {
		lower((uint64(machine.Totalram)+uint64(machine.Totalswap))*uint64(machine.Unit), "this machine") //nolint:unconvert // 32 bits on some systems
	}
	if text, err := os.ReadFile("/sys/fs/cgroup/memory.max"); err == nil {
		if limit, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
			lower(limit, "this container")
		}
	}
	var data syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &data) == nil {
		lower(data.Cur, "ulimit -d")
	}
	return bytes, by
}
