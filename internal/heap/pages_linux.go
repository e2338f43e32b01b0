package heap

import "syscall"

// collapse is MADV_COLLAPSE, of Linux 6.1 and later.
const collapse = 25

// preferHugePages only gives advice, which changes no contents and which a kernel may not take.
func preferHugePages(start, length uintptr, inUse bool) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, length, syscall.MADV_HUGEPAGE)
	if inUse {
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, length, collapse)
	}
}
