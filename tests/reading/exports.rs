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
    "sep=;\r\n0;0;1\r\n1;0;0\r\n",
    "```csv\n0,0,1\n1,0,0\n```\n",
    "0、0、1\n1；0；0\n",
    // MATLAB
    "M = [0 0 1; 1 0 0];\n",
    "M = [0,0,1;1,0,0]",
    "maze = [ % the map\n  0, 0, 1;\n  1, 0, 0;\n];\n",
    "maze =\n\n     0     0     1\n     1     0     0\n\n",
    "   0.0000000e+00   0.0000000e+00   1.0000000e+00\n   1.0000000e+00   0.0000000e+00   0.0000000e+00\n",
    // JSON, JavaScript and Python
    "[\n  [\n    0,\n    0,\n    1\n  ],\n  [\n    1,\n    0,\n    0\n  ]\n]\n",
    "{\n  \"grid\": [[0, 0, 1], [1, 0, 0]]\n}\n",
    "export const maze: number[][] = [[0, 0, 1], [1, 0, 0]];\n",
    "self.maze = [\n    [0, 0, 1],  # 0\n    # the last row\n    [1, 0, 0],\n]\n",
    "MAZE: list[list[int]] = ((0, 0, 1), (1, 0, 0))\n",
    "迷宫 = [[0，0，1]，[1，0，0]]\n",
    "[0, 0, 1]\n[1, 0, 0]\n",
    "['001', '100']",
    // C, C++, C#, Java, Kotlin, Go and Rust
    "int maze[2][3] = {\n\n0, 0, 1,\n\n1, 0, 0,\n\n};\n",
    "int maze[2][3]=\n{\n\t{0,0,1}, /* top */\n\t{1,0,0}\n};\n",
    "const float m[][3] = {{0.0f, 0.f, 1.0F}, {1.0f, 0.0f, 0.0f}};\n",
    "std::vector<std::vector<int>> grid{{0, 0, 1}, {1, 0, 0}};\n",
    "int[,] map = new int[,] { { 0, 0, 1 }, { 1, 0, 0 } };\n",
    "private static final int[][] MAZE = new int[][]\n{\n    new int[] {0, 0, 1},\n    new int[] {1, 0, 0}\n};\n",
    "List<List<Integer>> m = List.of(List.of(0, 0, 1), Arrays.asList(1, 0, 0));\n",
    "val maze = arrayOf(intArrayOf(0, 0, 1), intArrayOf(1, 0, 0))\n",
    "maze := [][]int{\n\t{0, 0, 1},\n\t{1, 0, 0},\n}\n",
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
        "p = '''\\\nS.#\n#.P'''.splitlines()\n",
        "[[S, ., #], [#, ., P]]\n",
        "{\"map\": \"S.#\\r\\n#.P\"}",
        "[S.#]\n[#.P]\n",
        "char map[2][4] = {\"S.#\", \"#.P\"};\n",
        "const char *map =\n    \"S.#\\n\"\n    \"#.P\\n\";\n",
        "String map = \"S.#\\n\" +\n    \"#.P\";\n",
        "char[][] map = {\"S.#\".toCharArray(), \"#.P\".toCharArray()};\n",
        "static MAP: [&[u8]; 2] = [b\"S.#\", b\"#.P\"];\n",
        "let map = vec![\"S.#\".to_string(), String::from(\"#.P\")];\n",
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
        "maze = [\n    \"#\",\n    \" S #\",\n    \"#P\"\n]\n",
        "    ['#', ' S #', '#P']\n",
        "[['#', ' ', ' ', ' '], [' ', 'S', ' ', '#'], ['#', 'P', ' ', ' ']]\n",
        "m = \"\"\"\n#\n S #\n#P\n    \"\"\"\n",
        "'''\r\r\n#\r\n S #\r\n#P\r\n'''\r\n",
        "#, , , \n ,S, ,#\n#,P, , \n",
    ];
    let flags = ["--header", "", "--open", " ", "--wall", "#", "--framing", "one"];
    assert_all_read_as(&flags, "#   \n S #\n#P  \n", &exports);
    let stated = ["--header", "rows cols", "--open", " "];
    assert_all_read_as(&stated, "3 2\nS \n  \nP \n", &["3 2\nS\n\nP\n", "3 2\n\nS\n\n \n\nP\n"]);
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
