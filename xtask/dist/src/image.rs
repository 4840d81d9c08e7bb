//! The container image of the server and the site, as an OCI layout in an archive.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::files::{Entry, inside, read, sha256, write_tree};
use crate::linux::{DOCUMENTS, SITE};
use crate::packer::{Packer, gzip};
use crate::{NAME, VERSION, licences, publish};

const PROGRAM: &str = "bin/lianliankan-server";
/// The usual user of images that have no system.
const USER: &str = "65532:65532";
/// Where the `Containerfile` takes the image's files from.
const FILES: &str = "target/image/root";
/// The server has the C library inside. Debian keeps its licence in these.
const LIBC_LICENCES: [(&str, &str); 2] = [
    ("GLIBC.txt", "/usr/share/doc/libc6/copyright"),
    ("LGPL-2.1.txt", "/usr/share/common-licenses/LGPL-2.1"),
];

pub(crate) fn pack(packer: &Packer, program: &Path) -> Result<()> {
    let layer = packer.tar(with_folders(files(packer, program)?))?;
    let mut command = vec![format!("/{PROGRAM}"), "--listen=0.0.0.0:8080".into()];
    command.extend(packer.has_site().then(|| format!("--site=/{SITE}")));
    let config = json!({
        "architecture": match std::env::consts::ARCH {
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            other => other,
        },
        "os": "linux",
        "created": packer.time.to_rfc3339(),
        "config": {"User": USER, "Entrypoint": command, "ExposedPorts": {"8080/tcp": {}}},
        "rootfs": {"type": "layers", "diff_ids": [format!("sha256:{}", sha256(&layer))]},
    });

    let mut entries = Vec::new();
    let layer = add_blob(&mut entries, "layer.v1.tar+gzip", gzip(&layer, packer.compression()));
    let config = add_blob(&mut entries, "config.v1+json", config.to_string().into());
    let tag = format!("lianliankan:{VERSION}");
    // What `docker load` reads, unless it is set up for OCI.
    let for_docker = json!([{"Config": entries[1].0, "Layers": [entries[0].0], "RepoTags": [tag]}]);
    let manifest = json!({
        "schemaVersion": 2,
        "mediaType": media_type("manifest.v1+json"),
        "config": config,
        "layers": [layer],
    });
    let mut manifest = add_blob(&mut entries, "manifest.v1+json", manifest.to_string().into());
    manifest["annotations"] = json!({
        "org.opencontainers.image.ref.name": VERSION,
        "io.containerd.image.name": format!("docker.io/library/{tag}"),
    });
    let lists = [
        ("oci-layout", json!({"imageLayoutVersion": "1.0.0"})),
        ("index.json", json!({"schemaVersion": 2, "manifests": [manifest]})),
        ("manifest.json", for_docker),
    ];
    entries.extend(lists.map(|(name, list)| (name.into(), list.to_string().into())));
    publish(&format!("{NAME}-oci.tar"), &packer.tar(with_folders(entries))?)
}

fn files(packer: &Packer, program: &Path) -> Result<Vec<Entry>> {
    let mut licences = packer.licences(licences::SERVER)?;
    let of_libc = LIBC_LICENCES.map(|(name, path)| Some((name.into(), read(path).ok()?)));
    licences.extend(of_libc.into_iter().flatten());
    let mut files = vec![(PROGRAM.into(), packer.stripped(program, "strip")?)];
    files.extend(inside(DOCUMENTS, licences));
    files.extend(inside(SITE, packer.site()));
    if fs::exists(FILES)? {
        fs::remove_dir_all(FILES)?;
    }
    write_tree(FILES.as_ref(), &files)?;
    Ok(files)
}

/// A folder that a layer does not list gets whatever permissions its unpacker likes.
fn with_folders(mut files: Vec<Entry>) -> Vec<Entry> {
    let above = files.iter().flat_map(|(place, _)| place.ancestors().skip(1));
    let folders: BTreeSet<_> =
        above.filter(|folder| folder.parent().is_some()).map(|folder| folder.join("")).collect();
    files.extend(folders.into_iter().map(|folder| (folder, Vec::new())));
    files
}

fn media_type(kind: &str) -> String {
    format!("application/vnd.oci.image.{kind}")
}

/// Stores bytes under their hash, and gives the descriptor that refers to them.
fn add_blob(entries: &mut Vec<Entry>, kind: &str, bytes: Vec<u8>) -> Value {
    let (hash, size) = (sha256(&bytes), bytes.len());
    entries.push((format!("blobs/sha256/{hash}").into(), bytes));
    json!({"mediaType": media_type(kind), "digest": format!("sha256:{hash}"), "size": size})
}
