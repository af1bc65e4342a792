//! `qishe pocket`. The browser's tests play what it writes.

use std::fs;

use serde_json::Value;

use crate::club::{complaint, qishe};

#[test]
fn a_site_has_every_file_that_it_lists_and_is_written_over_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("棋 社");
    for _ in 0..2 {
        let output = qishe().args(["pocket", "-o"]).arg(&site).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), site.to_str().unwrap());
    }
    assert!(!fs::read_to_string(site.join("index.html")).unwrap().contains(r#"="/"#));
    let listed: Vec<Value> =
        serde_json::from_slice(&fs::read(site.join("offline/files.json")).unwrap()).unwrap();
    assert!(listed.len() > 15);
    for file in listed {
        assert_eq!(
            fs::metadata(site.join(file["path"].as_str().unwrap())).unwrap().len(),
            file["size"]
        );
    }

    fs::write(site.join("index.html"), "our school").unwrap();
    assert!(
        complaint(&["pocket", "--single", "-o", site.to_str().unwrap()])
            .contains("another site's page")
    );
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), "our school");
}
