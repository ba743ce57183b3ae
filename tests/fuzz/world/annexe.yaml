rooms: {annexe: {contents: [gem]}}
