---- MODULE Bank ----
\* The syntax with begin and end: several processes, a definition, a macro, a procedure and each kind of fairness.
EXTENDS Integers, Sequences, TLC

(* --algorithm Bank
variables cash = 4, book = [paid |-> 0, last |-> 0], limit \in 1..2;

define
  Sums == 1..limit
  Balanced == /\ cash + book.paid = 4
              /\ cash >= 0
end define;

macro move(from, to, amount) begin
  from := from - amount || to := to + amount;
end macro;

procedure pay(sum)
  variable fee = 0;
begin
  Start: await sum + fee <= cash;
         move(cash, book.paid, sum);
         assert cash + book.paid = 4;
  Note:+ book.last := self;
         return;
end procedure;

fair process client \in {1, 2}
  variable sum = 0;
begin
  Start:- with s \in Sums, twice = 2 * s do
            sum := twice \div 2;
          end with;
  Ask: if sum = 1 then
         call pay(sum);
       elsif sum = 2 then
         call pay(2);
         goto Done;
       else
         print sum;
       end if;
  Leave: skip;
end process;

fair+ process teller = 0
begin
  Count: while cash = 4 do
           either
             when book.last = 0;
           or
             Rest: skip;
           end either;
         end while;
end process;
end algorithm; *)
\* BEGIN TRANSLATION
\* Start on line 21 is named Start_ here.
\* sum on line 29 is named sum_ here.
CONSTANT defaultInitValue
VARIABLES pc, cash, book, limit, stack

Sums == 1..limit
Balanced == /\ cash + book.paid = 4
            /\ cash >= 0

VARIABLES sum, fee, sum_

vars == <<pc, cash, book, limit, stack, sum, fee, sum_>>

ProcSet == {1, 2} \cup {0}

Init ==
    /\ cash = 4
    /\ book = [paid |-> 0, last |-> 0]
    /\ limit \in 1..2
    /\ sum = [self \in ProcSet |-> defaultInitValue]
    /\ fee = [self \in ProcSet |-> 0]
    /\ sum_ = [self \in {1, 2} |-> 0]
    /\ stack = [self \in ProcSet |-> <<>>]
    /\ pc = [self \in ProcSet |-> CASE self \in {1, 2} -> "Start"
                                    [] self = 0 -> "Count"]

Start_(self) ==
    /\ pc[self] = "Start_"
    /\ sum[self] + fee[self] <= cash
    /\ book' = [book EXCEPT !.paid = (book.paid) + sum[self]]
    /\ cash' = cash - sum[self]
    /\ Assert(cash' + book'.paid = 4, "Failure of assertion at line 23, column 10.")
    /\ pc' = [pc EXCEPT ![self] = "Note"]
    /\ UNCHANGED <<limit, stack, sum, fee, sum_>>

Note(self) ==
    /\ pc[self] = "Note"
    /\ book' = [book EXCEPT !.last = self]
    /\ pc' = [pc EXCEPT ![self] = Head(stack[self]).pc]
    /\ fee' = [fee EXCEPT ![self] = Head(stack[self]).fee]
    /\ sum' = [sum EXCEPT ![self] = Head(stack[self]).sum]
    /\ stack' = [stack EXCEPT ![self] = Tail(stack[self])]
    /\ UNCHANGED <<cash, limit, sum_>>

pay(self) == Start_(self) \/ Note(self)

Start(self) ==
    /\ pc[self] = "Start"
    /\ \E s \in Sums :
           /\ LET twice == 2 * s IN
                  /\ sum_' = [sum_ EXCEPT ![self] = twice \div 2]
    /\ pc' = [pc EXCEPT ![self] = "Ask"]
    /\ UNCHANGED <<cash, book, limit, stack, sum, fee>>

Ask(self) ==
    /\ pc[self] = "Ask"
    /\ IF sum_[self] = 1
           THEN /\ stack' = [stack EXCEPT ![self] = <<[procedure |-> "pay",
                                                       pc |-> "Leave",
                                                       fee |-> fee[self],
                                                       sum |-> sum[self]]>> \o stack[self]]
                /\ sum' = [sum EXCEPT ![self] = sum_[self]]
                /\ fee' = [fee EXCEPT ![self] = 0]
                /\ pc' = [pc EXCEPT ![self] = "Start_"]
           ELSE /\ IF sum_[self] = 2
                       THEN /\ stack' = [stack EXCEPT ![self] = <<[procedure |-> "pay",
                                                                   pc |-> "Done",
                                                                   fee |-> fee[self],
                                                                   sum |-> sum[self]]>> \o stack[self]]
                            /\ sum' = [sum EXCEPT ![self] = 2]
                            /\ fee' = [fee EXCEPT ![self] = 0]
                            /\ pc' = [pc EXCEPT ![self] = "Start_"]
                       ELSE /\ PrintT(sum_[self])
                            /\ pc' = [pc EXCEPT ![self] = "Leave"]
                            /\ UNCHANGED <<stack, sum, fee>>
    /\ UNCHANGED <<cash, book, limit, sum_>>

Leave(self) ==
    /\ pc[self] = "Leave"
    /\ TRUE
    /\ pc' = [pc EXCEPT ![self] = "Done"]
    /\ UNCHANGED <<cash, book, limit, stack, sum, fee, sum_>>

client(self) == Start(self) \/ Ask(self) \/ Leave(self)

Count ==
    /\ pc[0] = "Count"
    /\ IF cash = 4
           THEN /\ \/ /\ book.last = 0
                      /\ pc' = [pc EXCEPT ![0] = "Count"]
                   \/ /\ pc' = [pc EXCEPT ![0] = "Rest"]
           ELSE /\ pc' = [pc EXCEPT ![0] = "Done"]
    /\ UNCHANGED <<cash, book, limit, stack, sum, fee, sum_>>

Rest ==
    /\ pc[0] = "Rest"
    /\ TRUE
    /\ pc' = [pc EXCEPT ![0] = "Count"]
    /\ UNCHANGED <<cash, book, limit, stack, sum, fee, sum_>>

teller == Count \/ Rest

\* An algorithm that has ended is not deadlocked.
Terminating == (\A self \in ProcSet : pc[self] = "Done") /\ UNCHANGED vars

Next ==
    \/ teller
    \/ \E self \in ProcSet : pay(self)
    \/ \E self \in {1, 2} : client(self)
    \/ Terminating

Spec ==
    /\ Init /\ [][Next]_vars
    /\ \A self \in {1, 2} : WF_vars(pc[self] # "Start" /\ client(self)) /\
                            WF_vars(pay(self)) /\
                            SF_vars(Note(self))
    /\ SF_vars(teller)

Termination == <>(\A self \in ProcSet : pc[self] = "Done")

\* END TRANSLATION
====
