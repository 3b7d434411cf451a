//! Makes zips, with names that a careful tool would not write.

use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The name and the contents of each file.
pub type Files = Vec<(Vec<u8>, Vec<u8>)>;

pub fn gbk(name: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(name).0.into_owned()
}

/// Every file is marked as executable, and no name is marked as UTF-8.
pub fn zip(files: &Files) -> Vec<u8> {
    // The writer takes only UTF-8, so it is given stand-ins of the same lengths, which are then replaced.
    let stand_in = |index: usize| {
        let name = &files[index].0;
        if name.is_ascii() { name.clone() } else { format!("{index:~>0$}", name.len()).into_bytes() }
    };
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().unix_permissions(0o755);
    for (index, (_, bytes)) in files.iter().enumerate() {
        writer.start_file(String::from_utf8(stand_in(index)).unwrap(), options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    let mut zip = writer.finish().unwrap().into_inner();
    for (index, (name, _)) in files.iter().enumerate().filter(|(_, (name, _))| !name.is_ascii()) {
        let stand_in = stand_in(index);
        while let Some(place) = zip.windows(name.len()).position(|window| window == stand_in) {
            zip[place..place + name.len()].copy_from_slice(name);
        }
    }
    zip
}
