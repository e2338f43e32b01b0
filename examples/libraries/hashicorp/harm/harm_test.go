package harm

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hashicorp/raft"
	"github.com/stretchr/testify/require"
)

// VerifyLeader counts a non-voter's reply towards its quorum.
func TestNonvoterConfirmsADeposedLeader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		all := start(t, raft.Voter, raft.Voter, raft.Voter, raft.Nonvoter)
		old, next, nonvoter := all[0], all[1], all[3]
		old.write(t, "first")

		handOverUnawares(t, all, old, next, nonvoter)
		next.write(t, "second")

		require.NoError(t, old.VerifyLeader().Error())
		require.Equal(t, []string{"first"}, old.read())

		isolate(all, old)
		require.Error(t, old.VerifyLeader().Error(), "without the non-voter")
	})
}

// VerifyLeader counts a reply to a heartbeat that was sent before it was called.
func TestOldReplyConfirmsADeposedLeader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		all := start(t, raft.Voter, raft.Voter, raft.Voter)
		old, next := all[0], all[1]
		old.write(t, "first")
		release := old.holdReplies(all[1:]...)
		time.Sleep(200 * time.Millisecond) // for a heartbeat to each follower

		handOverUnawares(t, all, old, next)
		next.write(t, "second")

		verified := old.VerifyLeader()
		synctest.Wait()
		release()
		require.NoError(t, verified.Error())
		require.Equal(t, []string{"first"}, old.read())
	})
}

// A deposed leader may send one more request, with its old term and its new commit index. A follower that is still in
// that term commits up to the end of its own log. Whether the request is sent rests on a select, so this takes tries.
func TestFollowerAppliesACommandThatWasNeverCommitted(t *testing.T) {
	var majority, follower []string
	for try := 0; try < 50 && !slices.Contains(follower, "lost"); try++ {
		synctest.Test(t, func(t *testing.T) { majority, follower = deposeDuringACall(t) })
	}
	require.Equal(t, []string{"first", "second", "third"}, majority)
	require.Equal(t, []string{"first", "second", "lost"}, follower)
}

func deposeDuringACall(t *testing.T) (majority, follower []string) {
	all := start(t, raft.Voter, raft.Voter, raft.Voter, raft.Voter, raft.Voter)
	old, behind, others := all[0], all[1], all[2:]
	old.write(t, "first")

	// One follower's replies are held up. It stores a request's worth of commands, and one that reaches no one else.
	release := old.holdReplies(behind)
	for range raft.DefaultConfig().MaxAppendEntries {
		old.write(t, "second")
	}
	isolate(all, old, behind)
	old.Apply([]byte("lost"), 0)
	synctest.Wait()

	// The connection breaks. The leader calls again, and that call hangs while it takes another command.
	isolate(all, behind)
	time.Sleep(300 * time.Millisecond)
	old.Apply([]byte("lost too"), 0)

	// The others elect a leader, and the old one follows it.
	awaitLeader(t, others...).write(t, "third")
	isolate(all, append([]*server{old}, others...)...)
	time.Sleep(30 * time.Second)

	connect(old, behind)
	release()
	time.Sleep(time.Second)
	return slices.Compact(old.read()), slices.Compact(behind.read())
}

// handOverUnawares transfers the leadership, while the old leader and its company lose touch with the others.
func handOverUnawares(t *testing.T, all []*server, old, next *server, company ...*server) {
	synctest.Wait()
	isolate(all, append(company, old)...)
	old.transport.Connect(next.transport.LocalAddr(), next.transport)
	old.LeadershipTransferToServer(next.id, next.transport.LocalAddr())
	synctest.Wait()
	old.transport.Disconnect(next.transport.LocalAddr())
	awaitLeader(t, next)
}
