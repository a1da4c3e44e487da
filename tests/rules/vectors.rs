use crate::{position, sorted_turns};

fn rows(tables: [&str; 2]) -> Vec<Vec<&str>> {
    tables
        .iter()
        .flat_map(|table| table.lines().skip(1))
        .map(|row| row.split('\t').collect())
        .collect()
}

#[test]
fn perft_matches_up_to_a_few_million_sequences() {
    let rows = rows([include_str!("../data/perft.tsv"), include_str!("../data/boards-perft.tsv")]);
    assert_eq!(rows.len(), 16 + 10);
    for row in rows {
        let start = position(row[0], row[1]);
        let counts = row[2].split(' ').map(|count| count.parse::<u64>().unwrap());
        for (count, depth) in counts.take_while(|&count| count < 9_000_000).zip(1..) {
            assert_eq!(start.perft(depth), count, "{} {start} at depth {depth}", row[0]);
        }
        let mut turns = 0;
        start.for_each_turn(|_| turns += 1);
        assert_eq!(turns, start.perft(1));
    }
}

#[test]
fn turns_and_their_results_match() {
    let rows = rows([include_str!("../data/turns.tsv"), include_str!("../data/boards-turns.tsv")]);
    assert_eq!(rows.len(), 204 + 200);
    for row in rows {
        let start = position(row[0], row[1]);
        assert_eq!(sorted_turns(&start).join(" "), row[2], "{} {start}", row[0]);
        assert_eq!(
            start.play(start.board().parse_turn(row[3]).unwrap()).unwrap().to_string(),
            row[4],
            "{} {start}",
            row[0]
        );
    }
}
