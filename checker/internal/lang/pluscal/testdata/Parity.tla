---- MODULE Parity ----
\* The syntax with braces: one process, no labels, recursion and tail calls.
EXTENDS Integers, Sequences, TLC

(* --fair algorithm Parity {
  variables n \in 0..3, isEven, calls = <<0, 0>>;

  procedure even(k = 0) {
    calls[1] := calls[1] + 1;
    if (k = 0) { isEven := TRUE; return } else { call odd(k - 1); return }
  }

  procedure odd(k = 0) {
    calls[2] := calls[2] + 1;
    if (k = 0) isEven := FALSE else { call even(k - 1) };
    return
  }

  {
    call even(n);
    assert isEven = (n % 2 = 0);
    while (n > 0) {
      either n := n - 1 or with (m \in 0..(n - 1)) n := m
    };
    calls[1] := calls[2] || calls[2] := calls[1];
    calls := <<calls[1], 0>>
  }
} *)
\* BEGIN TRANSLATION
\* k on line 8 is named k_ here.
CONSTANT defaultInitValue
VARIABLES pc, n, isEven, calls, stack, k_, k

vars == <<pc, n, isEven, calls, stack, k_, k>>

Init ==
    /\ n \in 0..3
    /\ isEven = defaultInitValue
    /\ calls = <<0, 0>>
    /\ k_ = 0
    /\ k = 0
    /\ stack = <<>>
    /\ pc = "Lbl_4"

Lbl_1 ==
    /\ pc = "Lbl_1"
    /\ calls' = [calls EXCEPT ![1] = calls[1] + 1]
    /\ IF k_ = 0
           THEN /\ isEven' = TRUE
                /\ pc' = Head(stack).pc
                /\ k_' = Head(stack).k_
                /\ stack' = Tail(stack)
                /\ UNCHANGED k
           ELSE /\ k' = k_ - 1
                /\ stack' = <<[procedure |-> "odd",
                               pc |-> Head(stack).pc,
                               k |-> k]>> \o Tail(stack)
                /\ pc' = "Lbl_2"
                /\ UNCHANGED <<isEven, k_>>
    /\ UNCHANGED n

even == Lbl_1

Lbl_2 ==
    /\ pc = "Lbl_2"
    /\ calls' = [calls EXCEPT ![2] = calls[2] + 1]
    /\ IF k = 0
           THEN /\ isEven' = FALSE
                /\ pc' = "Lbl_3"
                /\ UNCHANGED <<stack, k_>>
           ELSE /\ k_' = k - 1
                /\ stack' = <<[procedure |-> "even",
                               pc |-> "Lbl_3",
                               k_ |-> k_]>> \o stack
                /\ pc' = "Lbl_1"
                /\ UNCHANGED isEven
    /\ UNCHANGED <<n, k>>

Lbl_3 ==
    /\ pc = "Lbl_3"
    /\ pc' = Head(stack).pc
    /\ k' = Head(stack).k
    /\ stack' = Tail(stack)
    /\ UNCHANGED <<n, isEven, calls, k_>>

odd == Lbl_2 \/ Lbl_3

Lbl_4 ==
    /\ pc = "Lbl_4"
    /\ k_' = n
    /\ stack' = <<[procedure |-> "even",
                   pc |-> "Lbl_5",
                   k_ |-> k_]>> \o stack
    /\ pc' = "Lbl_1"
    /\ UNCHANGED <<n, isEven, calls, k>>

Lbl_5 ==
    /\ pc = "Lbl_5"
    /\ Assert(isEven = (n % 2 = 0), "Failure of assertion at line 21, column 5.")
    /\ pc' = "Lbl_6"
    /\ UNCHANGED <<n, isEven, calls, stack, k_, k>>

Lbl_6 ==
    /\ pc = "Lbl_6"
    /\ IF n > 0
           THEN /\ \/ /\ n' = n - 1
                   \/ /\ \E m \in 0..(n - 1) :
                             /\ n' = m
                /\ pc' = "Lbl_6"
                /\ UNCHANGED calls
           ELSE /\ calls' = [calls EXCEPT ![1] = calls[2],
                                          ![2] = calls[1]]
                /\ pc' = "Lbl_7"
                /\ UNCHANGED n
    /\ UNCHANGED <<isEven, stack, k_, k>>

Lbl_7 ==
    /\ pc = "Lbl_7"
    /\ calls' = <<calls[1], 0>>
    /\ pc' = "Done"
    /\ UNCHANGED <<n, isEven, stack, k_, k>>

\* An algorithm that has ended is not deadlocked.
Terminating == pc = "Done" /\ UNCHANGED vars

Next ==
    \/ even \/ odd \/ Lbl_4 \/ Lbl_5 \/ Lbl_6 \/ Lbl_7
    \/ Terminating

Spec ==
    /\ Init /\ [][Next]_vars
    /\ WF_vars(Next)

Termination == <>(pc = "Done")

\* END TRANSLATION
====
