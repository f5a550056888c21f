//! The browser's IndexedDB, which holds the work's text in records.
//!
//! Each write of a change also adds the next revision number. If another tab has added that number already,
//! the whole write fails, so two tabs cannot leave a mixture of their records behind.

use js_sys::{Array, Promise};
use vblank_lab::Record;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbTransaction, IdbTransactionMode};

use super::dom;

const NAME: &str = "vblank-lab";
const RECORDS: &str = "records";
const REVISIONS: &str = "revisions";
const NOTES: &str = "notes";
const STORES: [&str; 3] = [RECORDS, REVISIONS, NOTES];
/// The note that holds the text last taken over from local storage.
const MIGRATED: &str = "migrated";
const REVISIONS_KEPT: f64 = 1000.0;

#[derive(Clone)]
pub struct Database(IdbDatabase);

#[derive(Default)]
pub struct Contents {
    /// Empty if nothing is stored.
    pub text: String,
    pub revision: f64,
    pub migrated: Option<String>,
}

pub struct Write {
    pub records: Vec<Record>,
    /// Whether all other records go.
    pub is_whole: bool,
    pub revision: Option<f64>,
    pub migrated: Option<String>,
}

/// Waits for one of two events, and fails with the target's `error` at the second.
fn outcome(
    target: &JsValue,
    success: &str,
    failure: &str,
) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let promise = Promise::new(&mut |resolve, reject| {
        _ = dom::call(target, "addEventListener", &[success.into(), resolve.into()]);
        _ = dom::call(target, "addEventListener", &[failure.into(), reject.into()]);
    });
    let future = JsFuture::from(promise);
    let target = target.clone();
    async move { future.await.map(drop).map_err(|_| dom::get(&target, "error")) }
}

impl Database {
    pub async fn open() -> Result<Self, JsValue> {
        let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
        let upgrading = request.clone();
        dom::listen(&request, &["upgradeneeded"], move |_| {
            let database: IdbDatabase = dom::get(&upgrading, "result").unchecked_into();
            STORES.iter().for_each(|name| _ = database.create_object_store(name));
        });
        outcome(&request, "success", "error").await?;
        let database: IdbDatabase = request.result()?.unchecked_into();
        // Otherwise a later version of the Lab, in another tab, would wait for ever.
        let closing = database.clone();
        dom::listen(&database, &["versionchange"], move |_| closing.close());
        Ok(Self(database))
    }

    fn transaction(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
        self.0.transaction_with_str_sequence_and_mode(
            &STORES.map(JsValue::from).iter().collect::<Array>(),
            mode,
        )
    }

    pub async fn read(&self) -> Result<Contents, JsValue> {
        let transaction = self.transaction(IdbTransactionMode::Readonly)?;
        let records = transaction.object_store(RECORDS)?.get_all()?;
        let revisions = transaction.object_store(REVISIONS)?.get_all_keys()?;
        let migrated = transaction.object_store(NOTES)?.get(&MIGRATED.into())?;
        outcome(&transaction, "complete", "abort").await?;
        Ok(Contents {
            text: Array::from(&records.result()?).iter().filter_map(|record| record.as_string()).collect(),
            revision: Array::from(&revisions.result()?).pop().as_f64().unwrap_or(0.0),
            migrated: migrated.result()?.as_string(),
        })
    }

    /// Begins at once, so that it goes on even if the page is closed.
    pub fn write(&self, write: Write) -> Result<impl Future<Output = Result<(), JsValue>> + use<>, JsValue> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite)?;
        request_all(&transaction, write).inspect_err(|_| _ = transaction.abort())?;
        _ = dom::call(&transaction, "commit", &[]);
        Ok(outcome(&transaction, "complete", "abort"))
    }
}

fn request_all(transaction: &IdbTransaction, write: Write) -> Result<(), JsValue> {
    if let Some(revision) = write.revision {
        let revisions = transaction.object_store(REVISIONS)?;
        revisions.add_with_key(&JsValue::NULL, &revision.into())?;
        revisions.delete(&(revision - REVISIONS_KEPT).into())?;
    }
    let records = transaction.object_store(RECORDS)?;
    if write.is_whole {
        records.clear()?;
    }
    for Record { key, text } in write.records {
        let key = JsValue::from(key as f64);
        match text {
            Some(text) => records.put_with_key(&text.into(), &key)?,
            None => records.delete(&key)?,
        };
    }
    if let Some(text) = write.migrated {
        transaction.object_store(NOTES)?.put_with_key(&text.into(), &MIGRATED.into())?;
    }
    Ok(())
}
