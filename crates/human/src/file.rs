//! A model as a file: a line that names the format, and then its parts, packed.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::Model;

const MAGIC: &[u8] = b"qishe human moves 2\n";

impl Model {
    pub fn read(file: &[u8]) -> Option<Model> {
        let mut bytes = Vec::new();
        GzDecoder::new(file.strip_prefix(MAGIC)?).read_to_end(&mut bytes).ok()?;
        postcard::from_bytes(&bytes).ok()
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut file = GzEncoder::new(MAGIC.to_vec(), Compression::best());
        file.write_all(&postcard::to_stdvec(self).map_err(io::Error::other)?)?;
        file.finish()
    }
}

/// Weights kept as small whole numbers, of which so many make one.
pub(crate) mod fixed_point {
    macro_rules! in_steps {
        ($name:ident, $steps:literal) => {
            pub(crate) mod $name {
                use serde::{Deserialize, Deserializer, Serialize, Serializer};

                use crate::network::Weights;

                pub(crate) fn serialize<S: Serializer>(
                    all: &[f32],
                    to: S,
                ) -> Result<S::Ok, S::Error> {
                    all.iter()
                        .map(|it| (it * $steps).round() as i16)
                        .collect::<Vec<_>>()
                        .serialize(to)
                }

                pub(crate) fn deserialize<'a, D: Deserializer<'a>>(
                    from: D,
                ) -> Result<Weights, D::Error> {
                    let all = Vec::<i16>::deserialize(from)?;
                    Ok(Weights::from_iter(64, all.into_iter().map(|it| f32::from(it) / $steps)))
                }
            }
        };
    }

    in_steps!(coarse, 48.0);
    in_steps!(fine, 256.0);
}
