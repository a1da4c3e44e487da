//! Bytes to text, whatever editor saved them.

/// What Windows puts at 0x80 to 0x9F, where Latin-1 has control codes.
const WINDOWS_1252: [char; 32] = [
    '€', ' ', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', ' ', 'Ž', ' ', ' ', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', ' ', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 or Latin-1. Every kind of line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let zeros = |first: usize| {
        bytes.iter().take(512).skip(first).step_by(2).filter(|&&byte| byte == 0).count()
    };
    // Without its mark, UTF-16 shows by the zero in every other byte of plain letters.
    let is_mostly_zero = |first| zeros(first) * 4 > bytes.len().min(512);
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if is_mostly_zero(1) => utf16(u16::from_le_bytes),
        _ if is_mostly_zero(0) => utf16(u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            let latin = |&byte: &u8| {
                WINDOWS_1252
                    .get(usize::from(byte.wrapping_sub(0x80)))
                    .copied()
                    .unwrap_or(byte.into())
            };
            str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(latin).collect(), String::from)
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}
