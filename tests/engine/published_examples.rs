//! Runs the worked grid examples in `../shared/examples.json`, and compares the costs, paths and
//! picks with the published ones.

use serde_json::{Value, json};

use crate::support::{read_json_array, run_json, shared_path, strings};

/// The cells picked in the first `count` rounds, as an array of `[x, y]`.
fn first_picks(rounds: &[Value], count: usize) -> Value {
    rounds.iter().take(count).map(|round| json!([round["pick"]["x"], round["pick"]["y"]])).collect()
}

/// The first neighbor that a round improved, in the form that the examples use.
fn first_improvement(round: &Value) -> Value {
    let neighbors = round["neighbors"].as_array().unwrap();
    let improved = neighbors.iter().find(|neighbor| neighbor["outcome"] == "improved").unwrap();
    json!({"round": round["round"], "cell": [improved["x"], improved["y"]], "g": improved["g"]})
}

#[test]
fn every_example_comes_out_as_published() {
    let Some(path) = shared_path("examples.json") else { return };
    let examples = read_json_array(&path);
    assert!(!examples.is_empty());

    for example in &examples {
        let flags = strings(&example["flags"]);
        let map_text = strings(&example["map"]).join("\n");
        let solved = run_json("solve", &flags, &map_text);
        let trace = run_json("trace", &flags, &map_text);
        let rounds = trace["rounds"].as_array().unwrap();

        for (field, published) in example.as_object().unwrap() {
            let actual = match field.as_str() {
                "name" | "from" | "map" | "flags" => continue,
                "cost" | "shortest" | "rounds" | "path" => solved[field].clone(),
                "picks" => first_picks(rounds, rounds.len()),
                "first_picks" => first_picks(rounds, published.as_array().unwrap().len()),
                "improved" => {
                    let round_number = published["round"].as_u64().unwrap() as usize;
                    first_improvement(&rounds[round_number - 1])
                }
                unknown => panic!("this test does not check the field {unknown}"),
            };
            assert_eq!(&actual, published, "{}: {field}", example["name"]);
        }
        assert_eq!(trace["cost"], solved["cost"]);
        assert_eq!(trace["path"], solved["path"]);
    }
}
