package io.platen.fuzz;

import java.util.List;

/** Sound setup files, tables and reports, which between them have each kind of statement. */
final class SetupSeeds {
  static final List<String> SAS =
      List.of(
          """
          proc format; value $k 'H'='Home' other='?'; value n 1,2='Few' 3-high=Many;
          invalue two '-9'=. other=(|2.|); run;
          data d; infile 'd' lrecl=30 pad firstobs=1; length k $ 1; input k 1 @; /* key */
          if k = 'H' then do; input @2 (a1-a3) (2*1. +1 two.) w 7-9 .1; end;
          else if k in ('P','Q') then input +(-1) t $char3. d yymmdd8.;
          attrib w label="W" format=n.; label t = 'It''s'; format k $k.; run;
          """,
          "missing A; input k 1 @; select (k); when (1) input a 2-3; otherwise input b $2.; end;",
          "input #2 a 1-2 / b 3.1; datalines;\n12\n;");

  static final List<String> SPSS =
      List.of(
          """
          * A comment.
          FILE TYPE MIXED FILE='d' RECORD=k 1 (A) CASE=id 2-3.
          RECORD TYPE 'H'.
          DATA LIST / a1 TO a3 4-9 (1) t 10-12 (A).
          RECORD TYPE OTHER.
          DATA LIST / x y z (T4, 2(F2.1, 1X), A3).
          END FILE TYPE.
          VAR LAB t 'One' + ' two' / x "X".
          VALUE LABELS a1 TO a3 -1 'No' 1.5 'Half' / t 'a' 'A'.
          """,
          "FILE HANDLE h /LRECL=9.\nDATA LIST FILE=h RECORDS=2 SKIP=1 /1 a 1 /2 b 2-4 (N).",
          "GET DATA /TYPE=TXT /ARRANGEMENT=FIXED /FIRSTCASE=2 /VARIABLES= /1 a 0-2 F3.0 b 3-4 A2.");

  static final List<String> STATA =
      List.of(
          """
          infile dictionary using d.raw {
          * A comment
          _first(2) _lines(2) _column(2) int a:yes %2f "A" _skip(1) str3 b %3s
          _newline w %4.1f
          }
          label define yes 1 "Yes" .a "None", add
          """,
          """
          quietly infix str k 1 /// key
            byte a 2-3 using `"d"'
          drop if k != `"H"'
          #delimit ;
          infix str k 1 b 2-5 using `"d"' if k == "P"; /* a /* b */ */
          replace b = b / 100; label var b "B"; label values a yes;
          """,
          "infix dictionary { 2 lines 1: a 1-2 / str b 2:3-4 }");

  static final List<String> DDI =
      List.of(
          """
          <?xml version="1.0" encoding="ISO-8859-1"?>
          <codeBook><fileDscr><fileTxt><fileStrc type="hierarchical">
          <recGrp rectype="H" recidvar="K"/><recGrp rectype="P" rtypeloc="1"/>
          </fileStrc><fileType charset="UTF-8"/></fileTxt></fileDscr><dataDscr>
          <var name="K" rectype="H P"><location StartPos="1" width="1"/><varFormat type="character"/></var>
          <var name="A" rectype="P" dcml="1"><location StartPos="2" EndPos="4"/><labl>A &amp; B</labl>
          <catgry><catValu>1</catValu><labl><![CDATA[One]]></labl></catgry></var>
          </dataDscr></codeBook>
          """);

  static final List<String> TABLES =
      List.of(
          """
          Layout 2
          Field name,Start,Length,Type,Decimals,Occurs,Notes
          Account,1,8,Text,,,"The ""key""\"
          Opened,9,8,Date (DDMMYYYY),,,
          FILLER,17,1,X,,,
          Balance,18,9,"Decimal(9,2)",2,2,
          Total,,35,,,,
          """,
          "name;from;to;picture;format\na;0;4;S9(3)V99;\nb;5;10;numeric;$$$$cc\nc;11;16;time;HHMMSS",
          "variable|informat\na|$CHAR8.\nb|COMMA9.2\nc|YYMMDD10.\nd|12I5\ne|3X\nf|E12.4",
          "ID\t1-11\tCharacter\nYEAR\t12-15\tInteger\nLAT\t16-20\tReal");

  static final List<String> REPORTS =
      List.of(
          """
          Stock
          Item   Name     Qty  Sold        Price
          -----  -------  ---  ----------  --------
          00417  Hex M8    12  2024-01-31  1,234.50
          00520  Drill    300  2023-12-01   (12.00)
          00521  Saw        3  2023-12-02      1.00

          (3 rows affected)
          """,
          "H 31/01/2024 ACME\r\nD 1.0E+00\ttrue\r\nD 2.5E-01\tfalse\r\nD 2.0E-01\ttrue\r\nT 3\r\n",
          "AB 12 10:15 CD 34 11:16 EF 56 12:17 GH 78 13:18 ");

  private SetupSeeds() {}
}
