// PlusCal from the algorithm's name on, in its two syntaxes: rules that start with p have `begin` and `end`, those
// with c have braces.
parser grammar PlusCalParser;

// The lexer is that of TLA+, and a filter gives its tokens these types. The filter also settles the optional
// semicolons: it drops the one that ends a list of statements, and adds the one that ends a list of variables.
tokens {
    ALGORITHM, ASSERT, AWAIT, BEGIN, CALL, DEFINE, DO, EITHER, ELSE, ELSIF, END, FAIR, GOTO, IF, MACRO, OR, PRINT,
    PROCEDURE, PROCESS, RETURN, SKIP_, THEN, VARIABLES, WHILE, WITH,
    LPAREN, RPAREN, LBRACKET, RBRACKET, LBRACE, RBRACE, LANGLE, RANGLE,
    SEMICOLON, COMMA, COLON, DOT, BECOMES, AND_ALSO, EQUALS, MEMBER, SIGN, LET, IN,
    NAME,
    LABEL,     // a name before `:`, where a statement may start
    FAIR_BODY, // `fair` before the body of an algorithm without processes, as PlusCal 1.5 had it
    LITERAL,   // a number or a string
    BINDER,    // a quantifier, CHOOSE or LAMBDA
    SYMBOL     // any other token of TLA+
}

algorithm
    : NAME ( variables? pDefine? (pMacro | pProcedure)* (fairBody? BEGIN pStatements | pProcess+) END ALGORITHM
           | LBRACE variables? cDefine? (cMacro | cProcedure)* (fairBody? block | cProcess+) RBRACE
           )
    ;

variables : VARIABLES (variable separator)+;
variable  : NAME (relation=(EQUALS | MEMBER) expression)?;
separator : SEMICOLON | COMMA;
signature : NAME LPAREN (variable (COMMA variable)*)? RPAREN;
fairness  : FAIR SIGN?;
fairBody  : FAIR_BODY SIGN?;
binding   : NAME relation=(EQUALS | MEMBER) expression;
bindings  : binding (separator binding?)*;
label     : LABEL COLON SIGN?;

pDefine    : DEFINE definitions END DEFINE SEMICOLON?;
pMacro     : MACRO signature SEMICOLON? BEGIN pStatements END MACRO SEMICOLON?;
pProcedure : PROCEDURE signature SEMICOLON? variables? BEGIN pStatements END PROCEDURE SEMICOLON?;
pProcess   : fairness? PROCESS (binding | LPAREN binding RPAREN) SEMICOLON? variables? BEGIN pStatements END PROCESS SEMICOLON?;

pStatements : pStatement (SEMICOLON pStatement)*;
pStatement
    : label? ( keyword=IF expression THEN pStatements (ELSIF expression THEN pStatements)* (ELSE pStatements?)? END IF
             | keyword=WHILE expression DO pStatements END WHILE
             | keyword=EITHER pStatements (OR pStatements)* END EITHER
             | keyword=WITH bindings DO pStatements END WITH
             | simple
             )
    ;

cDefine    : DEFINE LBRACE definitions RBRACE SEMICOLON?;
cMacro     : MACRO signature SEMICOLON? block SEMICOLON?;
cProcedure : PROCEDURE signature SEMICOLON? variables? block SEMICOLON?;
cProcess   : fairness? PROCESS LPAREN binding RPAREN SEMICOLON? variables? block SEMICOLON?;

// An `else` or an `or` belongs to the nearest statement that can take it.
block : LBRACE cStatement (SEMICOLON cStatement)* RBRACE;
cStatement
    : label? ( keyword=IF LPAREN expression RPAREN cStatement (ELSE cStatement)?
             | keyword=WHILE LPAREN expression RPAREN cStatement
             | keyword=EITHER cStatement (OR cStatement)*
             | keyword=WITH LPAREN bindings RPAREN cStatement
             | block
             | simple
             )
    ;

simple
    : keyword=(AWAIT | PRINT | ASSERT) expression
    | keyword=(SKIP_ | RETURN)
    | keyword=GOTO (NAME | LITERAL)
    | keyword=CALL NAME arguments
    | NAME (arguments | update (AND_ALSO NAME update)*)
    ;

arguments : LPAREN (expression (COMMA expression)*)? RPAREN;
update    : selectors BECOMES expression;
selectors : (DOT NAME | LBRACKET inner RBRACKET)*;

// An expression is passed on as text, so the grammar only finds its end: a comma or a colon that no piece holds.
expression  : piece+;
definitions : (piece | COMMA | COLON | AND_ALSO)*;
inner       : (piece | COMMA | COLON | AND_ALSO | LABEL)*;

piece
    : (NAME | LITERAL | SYMBOL | SIGN | EQUALS | MEMBER | DOT)
    | LPAREN inner RPAREN
    | LBRACKET inner RBRACKET
    | LBRACE inner RBRACE
    | LANGLE inner RANGLE
    | BINDER (piece | COMMA)* COLON
    | LET definitions IN
    ;
