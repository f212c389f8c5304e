//! One map as programs, languages and spreadsheets write it.

use crate::common::*;
use crate::read_cut_anywhere;

fn assert_all_read_as(flags: &[&str], clean: &str, exports: &[&str]) {
    let format = format(flags);
    let due = read_cut_anywhere(&format, clean).unwrap();
    for export in exports {
        assert_eq!(read_cut_anywhere(&format, export).as_ref(), Ok(&due), "{export}");
    }
}

#[rustfmt::skip]
const MATRICES: &[&str] = &[
    // numpy, pandas and torch
    "[[0 0 1]\n [1 0 0]]\n",
    "[[0. 0. 1.]\n [1. 0. 0.]]\n",
    "[[ 0. -0.  1.]\n [ 1.  0.\n   0.]]\n",
    "array([[0., 0., 1.],\n       [1., 0., 0.]], dtype=float32)\n",
    "maze = np.array([[0, 0, 1], [1, 0, 0]], dtype='uint8')\n",
    "tensor([[0, 0, 1],\n        [1, 0, 0]])\n",
    "# saved maze\n0.000e+00 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00\n",
    "0,0.0,1\n1,0.0,0\n",
    // Spreadsheets
    "\u{feff}0;0;1;;\r\n1;0;0;;\r\n;;;;\r\n",
    "0,0;0,0;1,0\r\n1,0;0,0;0,0\r\n",
    "0,00\t0,00\t1,00\r\n1,00\t0,00\t0,00\r\n",
    "0,00E+00;0,00E+00;1,00E+00\n1,00E+00;0,00E+00;0,00E+00\n",
    "\"0\";\"0\";\"1\"\r\n\"1\";\"0\";\"0\"\r\n",
    "\"0,0,1\"\r\n\"1,0,0\"\r\n",
    ",0,0,1\n,1,0,0\n",
    "\t0\t0\t1\n\t1\t0\t0\n",
    "sep=;\r\n0;0;1\r\n1;0;0\r\n",
    "```csv\n0,0,1\n1,0,0\n```\n",
    "0、0、1\n1；0；0\n",
    // MATLAB
    "   0.0000000e+00   0.0000000e+00   1.0000000e+00\n   1.0000000e+00   0.0000000e+00   0.0000000e+00\n",
    // LeetCode and Markdown
    "Input: grid = [[0,0,1],[1,0,0]]\n",
    "Example 1:\n\nInput: [[0,0,1],[1,0,0]]\n",
    "输入：grid =\n[[0,0,1],\n [1,0,0]]\n",
    "```python\n# the map\nmaze = [[0, 0, 1], [1, 0, 0]]\n```\n",
    "```\n[0, 0, 1]\n[1, 0, 0]\n```",
    // JSON, JavaScript and Python
    "[\n  [\n    0,\n    0,\n    1\n  ],\n  [\n    1,\n    0,\n    0\n  ]\n]\n",
    "{\n  \"grid\": [[0, 0, 1], [1, 0, 0]]\n}\n",
    "export const maze: number[][] = [[0, 0, 1], [1, 0, 0]];\n",
    "self.maze = [\n    [0, 0, 1],  # 0\n    # the last row\n    [1, 0, 0],\n]\n",
    "MAZE: list[list[int]] = ((0, 0, 1), (1, 0, 0))\n",
    "迷宫 = [[0，0，1]，[1，0，0]]\n",
    "[0, 0, 1]\n[1, 0, 0]\n",
    "['001', '100']",
    // C, C++, Java and Rust
    "int maze[2][3] = {\n\n0, 0, 1,\n\n1, 0, 0,\n\n};\n",
    "/* the maze */\nint maze[2][3] = {0, 0, 1, 1, 0, 0};\n",
    "int maze[2][3]=\n{\n\t{0,0,1}, /* top */\n\t{1,0,0}\n};\n",
    "const float m[][3] = {{0.0f, 0.f, 1.0F}, {1.0f, 0.0f, 0.0f}};\n",
    "std::vector<std::vector<int>> grid{{0, 0, 1}, {1, 0, 0}};\n",
    "private static final int[][] MAZE = new int[][]\n{\n    new int[] {0, 0, 1},\n    new int[] {1, 0, 0}\n};\n",
    "List<List<Integer>> m = List.of(List.of(0, 0, 1), Arrays.asList(1, 0, 0));\n",
    "let maze: Vec<Vec<u8>> = vec![vec![0u8, 0, 1], vec![1, 0, 0]];\n",
    "const MAZE: &[&[u8]] = &[&[0, 0, 1], &[1, 0, 0]];\n",
];

#[test]
fn matrices() {
    assert_all_read_as(&["--format", "matrix", "--header", ""], "001\n100\n", MATRICES);
    let with_header: Vec<String> = MATRICES.iter().map(|export| format!("2 3\n{export}")).collect();
    let with_header: Vec<&str> = with_header.iter().map(String::as_str).collect();
    assert_all_read_as(&["--format", "matrix"], "2 3\n001\n100\n", &with_header);
}

#[test]
fn maps_of_characters() {
    let exports = [
        "[['S' '.' '#']\n ['#' '.' 'P']]\n",
        "array([['S', '.', '#'],\n       ['#', '.', 'P']], dtype='<U1')\n",
        "maze = [\n    \"S.#\",  # start\n    \"#.P\",\n]\n",
        "s = [list(\"S.#\"), list(\"#.P\")]\n",
        "[[S, ., #], [#, ., P]]\n",
        "char map[2][4] = {\"S.#\", \"#.P\"};\n",
        "char[][] map = {\"S.#\".toCharArray(), \"#.P\".toCharArray()};\n",
        "static MAP: [&[u8]; 2] = [b\"S.#\", b\"#.P\"];\n",
        "\"S\",\".\",\"#\"\n#,.,P\n",
        "```\nS.#\n#.P\n```\n",
    ];
    assert_all_read_as(&["--header", "", "--wall", "#"], "S.#\n#.P\n", &exports);
}

#[test]
fn maps_with_blank_floors() {
    let exports = [
        "#\n S #\n#P\n",
        "#\n\n S #\n\n#P\n\n",
        "maze = [\n    \"# \",\n    \" S #\",\n    \"#P\"\n]\n",
        "    ['# ', ' S #', '#P']\n",
        "```text\n#\n S #\n#P\n```\n",
        "\u{feff}#\n S #\n#P",
        "[['#', ' ', ' ', ' '], [' ', 'S', ' ', '#'], ['#', 'P', ' ', ' ']]\n",
    ];
    let flags = ["--header", "", "--open", " ", "--wall", "#", "--framing", "one"];
    assert_all_read_as(&flags, "#   \n S #\n#P  \n", &exports);
    let stated = ["--header", "rows cols", "--open", " "];
    assert_all_read_as(&stated, "3 2\nS \n  \nP \n", &["3 2\nS\n\nP\n", "3 2\n\nS\n\n \n\nP\n"]);
}

#[test]
fn named_numbers_fill_the_footer() {
    let flags = ["--format", "matrix", "--header", "", "--footer", "r1 c1 r2 c2 breaks"];
    let exports = [
        "Input: maze = [[0,0,1],[1,0,0]], start = [2,3], destination = [1,2], k = 7\n",
        "maze =\n[[0,0,1],[1,0,0]]\nstart =\n[2,3]\ndestination =\n[1,2]\nk =\n7\n",
        "m = [[0, 0, 1], [1, 0, 0]]\nstart = (2, 3)\nrow = 1; col = 2\nk = 7",
        "[[0,0,1],[1,0,0]]\n2 3 1 2 7\n",
    ];
    assert_all_read_as(&flags, "001\n100\n\n2 3 1 2 7\n", &exports);
}

#[test]
fn titles_and_fences_may_stand_around_cases() {
    let exports = [
        "```\n2\n1 2 5\nSP\n2 1 5\nS\nP\n```\n",
        "### Sample Input 1\n```text\n2\n1 2 5\nSP\n2 1 5\nS\nP\n```\n",
        "输入样例1：\n2\nCase #1:\n1 2 5\nSP\n=== Map 2 ===\n2 1 5\n['S', 'P']\n",
    ];
    assert_all_read_as(&[], "2\n1 2 5\nSP\n2 1 5\nS\nP\n", &exports);
}

#[test]
fn punctuation_that_is_a_symbol_stays_a_cell() {
    for wall in [";", "[", "{", "(", "\"", "'", "=", "/", "-"] {
        let (format, due) = (format(&["--header", "", "--wall", wall]), format(&["--header", ""]));
        for map in ["**S*\n*.P*\n", "S**\n**P\n", "*S*\n*P*\n"] {
            assert_eq!(read_cut_anywhere(&format, &map.replace('*', wall)), read_cut_anywhere(&due, map));
        }
    }
    let dotted =
        read_cut_anywhere(&format(&["--format", "matrix", "--header", "", "--open", "0."]), "0.0\n1.0\n");
    assert_eq!(dotted.unwrap()[0].grid.cols(), 3);
}
