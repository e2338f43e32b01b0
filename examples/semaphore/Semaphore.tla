------------------------------ MODULE Semaphore ------------------------------
(* Workers share some permits. Each job takes one or more of them at once.   *)
EXTENDS Integers, Sequences, TLC
CONSTANTS Worker, Permits, Jobs

(* --algorithm Semaphore
variables free = Permits, held = [w \in Worker |-> 0];

define
  NeverOverdrawn == free \in 0..Permits
end define;

procedure job() begin
  Acquire:
    with n \in 1..Permits do
      await n <= free;
      free := free - n;
      held[self] := n;
    end with;
  Release:
    free := free + held[self];
    held[self] := 0;
  Finish:
    return;
end procedure;

fair process worker \in Worker
variables started = 0;
begin
  Start:
    while started < Jobs do
      started := started + 1;
      call job();
    end while;
  Leave:
    assert held[self] = 0;
    started := 0;
end process;
end algorithm; *)
==============================================================================
