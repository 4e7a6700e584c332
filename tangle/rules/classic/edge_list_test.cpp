#include "rules/classic/import_checks.h"

namespace tangle::classic {
namespace {

/// The edges by name, as the Import screen shows them: "a-b b-c".
std::string shown(const std::string& text, const Choices& choices = {}) {
    const Preview preview = preview_edges(text, "input", choices).value();
    std::string edges;
    for (const auto& [from, to] : preview.edges) {
        edges += (edges.empty() ? "" : " ") + from + "~" + to;
    }
    return edges;
}

const std::string kite = "P~Q Q~R R~S S~P Q~S";

void expect_kites(std::initializer_list<std::string> texts, const Choices& choices = {}) {
    for (const std::string& text : texts) {
        SCOPED_TRACE(text);
        EXPECT_EQ(shown(text, choices), kite);
        const Puzzle puzzle = import_graph(text, "input", choices).puzzle;
        EXPECT_EQ(puzzle.start.size(), 4U);
        EXPECT_EQ(puzzle.lines.size(), 5U);
    }
}

TEST(ImportEdges, ReadsTablesWhateverTheirOtherCellsHold) {
    expect_kites({
        "Kind\tSource\tTarget\tCost\nbus\tP\tQ\t1\n\tQ\tR\t\nbus\tR\tS\t3\n\tS\tP\t4\n\tQ\tS\t5",
        "\tsource\ttarget\n0\tP\tQ\n1\tQ\tR\n2\tR\tS\n3\tS\tP\n4\tQ\tS",
        "1,P,Q\n2,Q,R\n3,R,S\n4,S,P\n5,Q,S",
        "#,from,to\n7,P,Q\n3,Q,R\n9,R,S\n1,S,P\n2,Q,S",
        "Start,End,miles\nP,Q,34\nQ,R,1.5\nR,S,11\nS,P,9\nQ,S,14",
        "Start;End;miles\nP;Q;3,4\nQ;R;1,5\nR;S;11\nS;P;9\nQ;S;14",
        "from,to,open\nP,Q,8:30-18:00\nQ,R,\nR,S,9:00-12:00\nS,P,\nQ,S,",
        "from,to,see\nP,Q,https://example.org/4#2\nQ,R,\nR,S,1#2\nS,P,SAVEFILE\nQ,S,tie a knot",
        "P\tQ\tby the river, slowly\nQ\tR\t\nR\tS\t5\" pipe\nS\tP\t6\" pipe\nQ\tS\t",
        "P,Q,\"two\nlines; and \"\"more\"\", too\"\nQ,R,it's\n\"R\", \"S\"\nS,P,'tis\nQ,S",
        "P,Q,n/a\nQ,R,1\nR,S,2\nS,P,3\nQ,S,4",
        "P\t\tQ\nQ\tR\n\tR\tS\nS\t\t\tP\nQ\tS",
        "| from | to |\n|---|---|\n| P | Q |\n| Q | R |\n| R | S |\n| S | P |\n| Q | S |",
        "sep=;\nfrom;to\nP;Q\nQ;R\n;\nR;S\nS;P\nQ;S",
        "from to note\nP Q by the river\nQ R\nR S\nS P ferry\nQ S",
    });
    EXPECT_EQ(shown(",0,1\n0,1,2\n1,2,3\n2,3,4"), "1~2 2~3 3~4");
    EXPECT_EQ(shown("\"Ward, A\",O'Neil\nO'Neil,Room #2"), "Ward, A~O'Neil O'Neil~Room #2");
}

TEST(ImportEdges, ReadsEdgesAsTheyAreTyped) {
    expect_kites({
        "P --> Q\nQ --> R\nR --> S\nS --> P\nQ --> S",
        "P -> Q -> R -> S -> P\nQ <-> S",
        "1. P-Q\n2. Q-R\n3) R-S\n- S-P\n* Q-S",
        "P-Q, Q-R, R-S, S-P, Q-S",
        "P-Q, Q-R\nR-S, S-P\nQ-S",
        "P-Q Q-R R-S S-P Q-S",
        "P Q\nQ, R\nR -> S\nS\tP\nQ S",
        "My roads\nP – Q\nQ – R\nR – S\nS – P\nQ – S",
        "P -> Q 3\nQ -> R 4.5\nR -> S\nS -> P 2 km\nQ -> S (7)",
        "P-Q: 3\nQ-R: 4\nR-S: 1\nS-P: 2\nQ-S: 7",
        "P-Q,3\nQ-R,4\nR-S,1\nS-P,2\nQ-S,7",
        "[('P','Q'),('Q','R'),('R','S'),('S','P'),('Q','S')]",
        ("edges = [\n  [\"P\", \"Q\"], [\"Q\", \"R\"],\n  [\"R\",\n   \"S\"], [\"S\", \"P\"], "
         "[\"Q\", \"S\"]]"),
        "EdgeView([('P', 'Q', {'w': 1}), ('Q', 'R', {}), ('R', 'S'), ('S', 'P'), ('Q', 'S')])",
    });
    EXPECT_EQ(shown("Room 1 -> Room 2\nRoom 2 -> Hall"), "Room 1~Room 2 Room 2~Hall");
    EXPECT_EQ(shown("Jean-Luc - Ann\nAnn - Bo"), "Jean-Luc~Ann Ann~Bo");
    EXPECT_EQ(shown("Jean-Luc Ann\nJean-Luc Bo"), "Jean-Luc~Ann Jean-Luc~Bo");
}

TEST(ImportEdges, ReadsGraphviz) {
    expect_kites({
        "graph G {\n P -- Q;\n Q -- R;\n R -- S;\n S -- P;\n Q -- S;\n}",
        "/* x -> y */ strict digraph{rankdir=LR; P [label=\"a -> b]\"] P->Q->R [weight=2]\n"
        "subgraph s { \"R\":n -> S:w } // T -> U\n S -> P Q -> S }",
    });
    expect_refusal("graph {\n a -- {b c}\n}", "line 2, \"a -- {\": of Graphviz, only edges");
}

TEST(ImportEdges, AsksWhetherARowOfStrangersIsAHeading) {
    const std::string text = "Who,Whom\nP,Q\nQ,R\nR,S\nS,P\nQ,S";
    expect_refusal(text, "cannot tell whether line 1, \"Who,Whom\", is a heading or an edge: add "
                         "--heading or --no-heading");
    expect_kites({text}, {.heading = true});
    EXPECT_EQ(shown(text), kite);

    const Import apart = import_graph(text, "input", {.heading = false});
    EXPECT_EQ(apart.puzzle.lines.size(), 6U);
    EXPECT_EQ(apart.notes.at(0), "\"Who\" and \"Whom\" are joined only to each other.");
    EXPECT_EQ(shown("Node 1,Node 2\nNode 2,Node 3"), "Node 1~Node 2 Node 2~Node 3");
}

TEST(ImportEdges, AsksWhichColumnsAndWhichSeparator) {
    const std::string labelled = "bus,P,Q\nbus,Q,R\ntram,R,S\nbus,S,P\ntram,Q,S";
    expect_refusal(labelled,
                   "cannot tell which two columns hold the ends of the edges: add --columns 2,3");
    expect_kites({labelled}, {.columns = Columns{1, 2}});
    EXPECT_THROW(import_graph(labelled, "input", {.columns = Columns{1, 3}}),
                 bight::formats::InputError);

    const std::string machines = "pc-1,pc-2\npc-2,pc-3\npc-3,pc-4";
    expect_refusal(machines, "add --separator dash or --separator comma");
    EXPECT_EQ(import_graph(machines, "input", {.separator = Separator::comma}).puzzle.lines.size(),
              3U);
}

TEST(ImportEdges, RefusesOtherFormatsByName) {
    expect_refusal("graph [\n  node [\n    id 0\n  ]\n]", "this is GML,");
    expect_refusal("Creator \"igraph\"\ngraph\n[\n]", "this is GML,");
    expect_refusal("<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.org\">",
                   "this is GraphML,");
    expect_refusal("<?xml version=\"1.0\"?>\n<gexf>", "this is GEXF,");
    expect_refusal("% mine\n*Vertices 4\n*Edges\n1 2", "this is Pajek,");
    expect_refusal("%%MatrixMarket matrix coordinate\n4 4 2\n1 2\n3 4", "this is Matrix Market,");
    expect_refusal("c mine\np edge 4 2\ne 1 2\ne 3 4", "this is DIMACS,");
    expect_refusal("graph TD\n  A --> B\n  C --> D", "this is Mermaid,");
    expect_refusal("[{\"source\": 1, \"target\": 2}]", "this is a JSON list of objects,");
    expect_refusal(R"({"nodes": [{"id": 1}], "links": []})", "this is another program's JSON,");
    expect_refusal("{\\rtf1\\ansi a b}", "this is RTF,");
    expect_refusal("0,1,1,0\n1,0,1,1\n1,1,0,1\n0,1,1,0", "this is an adjacency matrix,");
    expect_refusal(",a,b,c,d\na,0,1,1,0\nb,1,0,1,1\nc,1,1,0,1\nd,0,1,1,0",
                   "this is an adjacency matrix,");
    expect_refusal("a: b, c\nb: c, d\nc: d", "this is an adjacency list,");
    expect_refusal("a,b,c,d\nb,c,d\nc,d", "this is an adjacency list,");
}

TEST(ImportEdges, NeverOffersK5) {
    for (const std::string text : {
             "A-B, A-C\nA-D, A-E\nB-C, B-D\nB-E, C-D\nC-E, D-E",
             "A -> B 1\nA -> C 2\nA -> D 3\nA -> E 4\nB -> C 5\nB -> D 6\nB -> E 7\nC -> D 8\nC -> "
             "E 9\nD -> E 1",
             "0,A,B\n1,A,C\n2,A,D\n3,A,E\n4,B,C\n5,B,D\n6,B,E\n7,C,D\n8,C,E\n9,D,E",
             "graph { A -- B -- C -- D -- E -- A -- C -- E -- B -- D -- A }",
         }) {
        expect_refusal(text, "not planar");
    }
    expect_refusal("0 1 2 3 4\n1 0 2 3 4\n2 0 1 3 4\n3 0 1 2 4\n4 0 1 2 3", "adjacency list");
}

TEST(ImportEdges, ReadsListsAsPeopleAndProgramsWriteThem) {
    expect_envelopes({
        "0 1\n0 2\n0 3\n1 2\n1 3\n2 4\n",
        "1\t2\r\n1\t3\r\n1\t4\r\n2\t3\r\n2\t4\r\n3\t5\r\n\r\n",
        "# made at 12:10-11\n0 1 {}\n0 2 {'weight': 2}\n0 3 {}\n1 2 # roof\n1 3\n2 4\n",
        "My graph,,\nSource,Target,Weight\n0,1,2.5\n0,2,1\n0,3,1\n1,2,1\n1,3,1\n2,4,1\n,,\n",
        "\"from\";\"to\"\n\"a\";\"b\"\na;c\na;\"New York\"\nb;c\nb;New York\nc;e\n",
        "a -- b;\na -- c;\na -> d\nb - c\nb-d\nc e\n",
        "5 6\n1 2\n1 3\n1 4\n2 3\n2 4\n3 5\n",
        "5 6\n1.0 2.0\n1.0 3.0\n1.0 4.0\n2.0 3.0\n2.0 4.0\n3.0 5.0\n",
        "weight,to,from\n,b,a\n1,c,a\n1,d,a\n1,c,b\n1,d,b\n1,e,c\n",
        "Here:\n```csv\n0.0,1.00E+00\n0,02\n0,3\n1,2\n1,3\n2,4\n```\nEnjoy",
        "0-1,0-2,0-3\n1-2 1-3 2-4",
        "[[0, 1], [0, 2], [0, 3],\n [1, 2], [1, 3], [2, 4]]",
        "(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 4)",
    });
}

TEST(ImportEdges, NamesTheLineAtFault) {
    expect_refusal("0 1\n0 2\n7\n1 3\n", "line 3, \"7\": expected");
    expect_refusal("0 1\n\n2 2\n1 3\n", "line 3, \"2 2\": it is a loop");
    expect_refusal("0 1 2 3\n1 2 3\n2 4\n", "give one edge a line");
    expect_refusal("a b\nb New York\nc a", "line 2, \"b New York\": it has 3 words");
    expect_refusal("a,b\nb,\"c\nc,d\nd,a", "is never closed");
    expect_refusal("[[0, 1], [1, 2], [2, 3], [3,", "is it cut off?");
    expect_refusal("0,1\n#REF!,2\n1,3\n2,3\n", "line 2");
    expect_refusal("a,b,1\na,,2\nb,c,3\n", "line 2");
    expect_refusal("Ann\nBo\nCy\nDi", "line 1, \"Ann\": expected an edge");
    expect_refusal("0 1\n1 2\n", "this has 3");
    expect_refusal("// mine\n{\"format\": \"tangle-classic\"}", "not JSON");
    expect_refusal("0 1\n0 2\n1 3\n2 3\nTotal 4\n", "line 5");
}

TEST(ImportEdges, PointsOutNamesThatMayBeOne) {
    EXPECT_EQ(import_graph("hall a\nb c\nHall b\nhall c", "input").notes.at(0),
              "\"hall\" and \"Hall\" were taken as two points.");

    for (const std::string slip : {"cafe\u0301", "ｃａｆé", "<b>café</b>", "\x1b[1mcafé\x1b[0m"}) {
        EXPECT_EQ(import_graph("café,a\nb,c\n" + slip + ",b\ncafé,c", "input").notes.size(), 1U);
    }
    EXPECT_TRUE(import_graph("東,西\n南,北\n東,南\n西,北", "input").notes.empty());
}

TEST(ImportEdges, LooksOnlyAShortWayForTheEndOfATag) {
    const std::string name = "<" + std::string(1000, 'x') + ">a";
    EXPECT_TRUE(import_graph("a,d\nb,c\n" + name + ",b\na,c", "input").notes.empty());
    expect_refusal(std::string(1'000'000, '<'), "expected an edge");
}

TEST(ImportEdges, RefusesPastItsLimits) {
    std::string chain;
    std::string repeats;
    for (int point = 0; point < 50'000; ++point) {
        chain += point < 300 ? std::to_string(point) + " " + std::to_string(point + 1) + "\n" : "";
        repeats += "0 1\n";
    }
    expect_refusal(chain, "at most 200 points");
    expect_refusal(std::string(2'000'000, ','), "1 MiB");
    expect_refusal(repeats, "at most 40000 edges");
}

} // namespace
} // namespace tangle::classic
