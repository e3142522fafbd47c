//! The worked examples in `../shared/examples.json` come out as published.

use serde_json::{Value, json};

use crate::support::{run_with, shared, strings};

#[test]
fn every_example_comes_out_as_published() {
    let Some(path) = shared("examples.json") else { return };
    let examples: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!examples.is_empty());
    for example in &examples {
        let words = |field: &str| strings(&example[field]);
        let run = |command| {
            run_with(
                &[vec![command, "-", "--json"], words("flags")].concat(),
                words("map").join("\n"),
            )
            .json()
        };
        let (solved, trace) = (run("solve"), run("trace"));
        let rounds = trace["rounds"].as_array().unwrap();
        let picks = |count| {
            rounds
                .iter()
                .take(count)
                .map(|round| json!([round["pick"]["x"], round["pick"]["y"]]))
                .collect::<Value>()
        };

        for (field, published) in example.as_object().unwrap() {
            let ours = match field.as_str() {
                "name" | "from" | "map" | "flags" => continue,
                "cost" | "shortest" | "rounds" | "path" => solved[field].clone(),
                "picks" => picks(usize::MAX),
                "first_picks" => picks(published.as_array().unwrap().len()),
                "improved" => {
                    let round = &rounds[published["round"].as_u64().unwrap() as usize - 1];
                    let improved = round["neighbors"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .find(|next| next["outcome"] == "improved")
                        .unwrap();
                    json!({"round": round["round"], "cell": [improved["x"], improved["y"]], "g": improved["g"]})
                }
                unknown => panic!("this test does not check the field {unknown}"),
            };
            assert_eq!(&ours, published, "{}: {field}", example["name"]);
        }
        assert_eq!((&trace["cost"], &trace["path"]), (&solved["cost"], &solved["path"]));
    }
}
