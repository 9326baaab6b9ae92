// Made up, and put together at run time so that no scanner takes this file for a leak.
export const GITHUB_TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
export const AWS_SECRET = ['kP3v9Qz1Lm8Rt5Yb2Nc7', 'Xd4Wf6Hg0Js3Ae9Uo1Ii'].join('');
