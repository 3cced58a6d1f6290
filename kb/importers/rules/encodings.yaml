# English editions whose encoding chardet gets wrong, by effective date. Each has only a few
# characters outside ASCII, which read as other letters in Windows-1252.
2004-02-01: mac_roman
2006-07-15: cp437
2007-05-01: cp437
2013-07-13: cp437
2013-09-27: cp437
2013-11-01: cp437
2019-01-25: cp437
